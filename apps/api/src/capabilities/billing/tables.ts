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
      created_at: number;
    };
    orders: {
      id: string;
      user_id: string;
      plan_slug: string;
      plan_name: string;
      days: number;
      price: number;
      currency: string;
      stripe_product_id: string | null;
      /** `processing`: checked out with a payment method that takes days to clear. */
      status: 'open' | 'processing' | 'paid' | 'failed' | 'expired';
      session_id: string | null;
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
    payments: { id: string; order_id: string | null; amount_refunded: number; is_refunded: number };
    disputes: { id: string; payment_id: string; status: 'open' | 'won' | 'lost' };
    /** Each change in how much of an order is refunded or disputed. A won dispute's is negative. */
    clawbacks: { id: string; order_id: string; amount: number; created_at: number };
  }
}

export {};
