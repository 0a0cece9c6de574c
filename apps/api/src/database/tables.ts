import type { DaySettings } from '@app/tracker-kit';
import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970, prices are hundredths, and flags are 0 or 1. */
export interface Tables {
  /** Confirmed accounts only. Until then there is just a sign-up attempt. */
  users: {
    id: string;
    email: string;
    password_hash: string;
    first_name: string;
    last_name: string;
    search_text: string;
    /** The ledger's end of access, kept here so that a paid call needs no second read. */
    expires_at: number | null;
    created_at: number;
  };
  sign_up_attempts: {
    id: string;
    email: string;
    password_hash: string;
    first_name: string;
    last_name: string;
    created_at: number;
  };
  codes: {
    id: string;
    email: string;
    purpose: 'sign_up' | 'reset';
    attempt_id: string | null;
    code_hash: string;
    tries: number;
    expires_at: number;
  };
  tokens: { token_hash: string; user_id: string; expires_at: number };
  throttles: { key: string; hits: number; resets_at: number };
  outbox: {
    id: string;
    kind: 'mail';
    /** JSON. */
    payload: string;
    attempts: number;
    last_error: string | null;
    run_at: number;
    expires_at: number | null;
    created_at: number;
  };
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
    kind: 'grant' | 'reversal' | 'restoration';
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
  /** By Stripe's payment intent. A refund can make the row before its order is known. */
  payments: { id: string; order_id: string | null; amount_refunded: number; is_refunded: number };
  disputes: { id: string; payment_id: string; status: 'open' | 'won' | 'lost' };
  /** Settings and marks (JSON) only: every figure is derived from them. */
  days: DaySettings & {
    user_id: string;
    date: string;
    marks: string;
    note: string;
    revision: string;
  };
  /** Apart from `days`, so that a retry is still known after Reset Day. */
  mark_requests: { user_id: string; date: string; request_id: string; created_at: number };
  site_settings: { name: string; value: string };
  tutorial_sections: { id: string; position: number; title: string };
  lectures: {
    id: string;
    section_id: string;
    position: number;
    title: string;
    link: string;
    seconds: number;
  };
  contact_messages: {
    id: string;
    name: string;
    email: string;
    message: string;
    created_at: number;
  };
}

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>;
