/** What a buyer was shown, and so what they get and owe, whatever becomes of the plan. */
export interface Terms {
  plan_slug: string;
  plan_name: string;
  days: number;
  amount: number;
  currency: string;
}

/** A payment made by a claim also names the claim's plan and method, so that a sum joins nothing. */
export type ClaimedPayments = Record<'manual_payments', { plan_slug: string; method_id: string }>;

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    payment_methods: {
      id: string;
      position: number;
      name: string;
      instructions: string;
      address: string;
      /** It stays, for the claims that name it. */
      removed_at: number | null;
    };
    /** Holds a plan's terms while the buyer is away paying. */
    quotes: Terms & { id: string; user_id: string; expires_at: number };
    claims: Terms & {
      id: string;
      user_id: string;
      method_id: string;
      method_name: string;
      reference: string;
      /** Of the transaction id in the reference, as in a manual payment's key. */
      reference_hash: string;
      /** Of the whole reference without case or spaces, which can move where an id seems to end. */
      spelling_hash: string;
      status: 'waiting' | 'approved' | 'refused' | 'withdrawn';
      /** Why it was refused. The buyer reads it. */
      reason: string | null;
      /** Of the grant and the manual payment that approving it made. */
      grant_key: string | null;
      /** Of the answer, if the buyer has chosen none. */
      language: string | null;
      decided_at: number | null;
      created_at: number;
    };
  }
}
