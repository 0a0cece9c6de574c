declare module '../../platform/database/tables.ts' {
  interface Tables {
    plans: {
      slug: string;
      position: number;
      name: string;
      price: number;
      days: number;
      description: string;
      /** One a line. */
      features: string;
      is_trial: number;
      is_popular: number;
      stripe_product_id: string | null;
      renews: number;
      /** A `hidden` plan is sold by its link only, and a `retired` one not at all. */
      status: 'listed' | 'hidden' | 'retired';
    };
    /** Append-only. A reversal or restoration repeats the details of the grant it is about. */
    ledger: {
      user_id: string;
      position: number;
      /** A `withdrawal` is an admin's reversal, which nothing restores. */
      kind: 'grant' | 'reversal' | 'restoration' | 'withdrawal';
      /** Names the grant's cause, such as `order:<id>`, so that one cause grants once. */
      grant_key: string;
      source: 'trial' | 'card' | 'admin';
      plan_slug: string;
      plan_name: string;
      days: number;
      /** The start of the period that an invoice paid for, from which its grant counts. */
      starts_at: number | null;
      created_at: number;
    };
    /** A checkout, or a subscription's paid invoice, which goes by the invoice's id. */
    orders: {
      id: string;
      user_id: string;
      plan_slug: string;
      plan_name: string;
      days: number;
      /** What is asked and then, once it is paid, what was paid. */
      price: number;
      /** What was asked, before any promotion code. Set once it is paid. */
      list_price: number | null;
      currency: string;
      stripe_product_id: string | null;
      renews: number;
      /** Of a subscription whose billing waits for the days that its buyer holds. */
      first_charge_at: number | null;
      subscription_id: string | null;
      invoice_id: string | null;
      /** Whether it pays for a period after its subscription's first. */
      is_renewal: number;
      /**
       * `processing`: checked out with a payment method that takes days to clear.
       * `subscribed`: it opened a subscription, whose invoices carry the money.
       */
      status: 'open' | 'processing' | 'subscribed' | 'paid' | 'failed' | 'expired';
      session_id: string | null;
      /** Of Stripe's page, and of the receipt if the buyer has chosen none. */
      language: string | null;
      /** When to ask Stripe about it next; null once it is settled. */
      check_at: number | null;
      paid_at: number | null;
      created_at: number;
    };
    /** Entered by an admin. The key is the reference's hash, and the number of this use of it. */
    manual_payments: {
      grant_key: string;
      user_id: string;
      reference: string;
      amount: number;
      currency: string;
      is_taken_back: number;
      created_at: number;
    };
    /** By Stripe's payment intent. A refund can make the row before its order is known. */
    payments: {
      id: string;
      order_id: string | null;
      amount_refunded: number;
      is_refunded: number;
      /** 0 until a refund fails. From then on the total is asked of Stripe (readings.ts). */
      reading: number;
    };
    subscriptions: {
      id: string;
      user_id: string;
      /** The checkout that opened it, whose terms it keeps. */
      order_id: string;
      customer_id: string | null;
      plan_slug: string;
      plan_name: string;
      days: number;
      price: number;
      currency: string;
      /** Stripe's. */
      status: string;
      /** When the next charge is due. Null until the first has been paid or put off. */
      paid_until: number | null;
      cancel_at: number | null;
      /** A ban, a deletion or a full refund has stopped it, and Stripe is to be told. */
      must_cancel: number;
      unpaid_invoice_id: string | null;
      /** What the member has been told of that invoice. */
      trouble: 'failed' | 'needs_action' | null;
      reading: number;
      /** When to ask Stripe about it next; null once it has ended. */
      check_at: number | null;
      /** When to give Stripe its member's new address; null once Stripe has it. */
      readdress_at: number | null;
      ended_at: number | null;
      created_at: number;
    };
    disputes: { id: string; payment_id: string; status: 'open' | 'won' | 'lost' };
    /** Each change in how much of an order is refunded or disputed. A won dispute's is negative. */
    clawbacks: { id: string; order_id: string; amount: number; created_at: number };
  }
}

export {};
