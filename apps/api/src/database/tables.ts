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
    /** When the last days that are not a trial's end. */
    paid_until: number | null;
    /** When to see next whether a reminder is due. */
    remind_at: number | null;
    /** Its kind and the end of access that it was about, so that it is not sent again. */
    last_reminder: string | null;
    telegram_id: number | null;
    banned_at: number | null;
    ban_reason: string | null;
    /** A deleted account stays as a blank row, for its payment records to point at. */
    deleted_at: number | null;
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
    kind: 'mail' | 'telegram';
    /** JSON. */
    payload: string;
    /** The e-mail address of the person whose deletion also erases this item. */
    about: string | null;
    /** Items of one topic are paused together, or withdrawn together. */
    topic: string | null;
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
    handled_at: number | null;
    created_at: number;
  };
  /** The last position in the audit log, and when Stripe's webhook last called. */
  counters: { name: 'audit_log' | 'last_stripe_event'; value: number };
  /** It names people by id only, so a deleted account's address is not left in it. */
  audit_log: {
    position: number;
    admin_id: string;
    user_id: string | null;
    area: 'users' | 'plans' | 'content' | 'inbox';
    /** With a `user_id`, its first `{user}` stands for that user. */
    summary: string;
    reason: string | null;
    created_at: number;
  };
  channel_tokens: { token_hash: string; user_id: string; expires_at: number };
  /** Whom the bot has admitted, or is about to. Nobody else is ever removed. */
  channel_roster: {
    telegram_id: number;
    /** Entries of another channel than TELEGRAM_CHANNEL_ID rest until it is set back. */
    channel_id: number;
    is_admitted: number;
    /** When to see next whether they may stay; null while their removal is queued. */
    check_at: number | null;
    /** Changes with each admission, so that news of an earlier stay cannot end this one. */
    revision: string;
  };
  /** Telegram's updates that have been handled. */
  channel_updates: { update_id: number; created_at: number };
}

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>;
