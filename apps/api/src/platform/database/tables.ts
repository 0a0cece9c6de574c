import type { Kysely } from 'kysely';

export const AUDIT_AREAS = [
  'users',
  'plans',
  'content',
  'inbox',
  'payments',
  'signals',
  'staff',
  'system',
] as const;

/**
 * The platform's own tables. Accounts and each capability add theirs, in their `tables.ts`.
 * Times are milliseconds since 1970, prices are hundredths, and flags are 0 or 1.
 */
export interface Tables {
  throttles: { key: string; hits: number; resets_at: number };
  outbox: {
    id: string;
    kind: 'mail' | 'telegram' | 'signal_post' | 'push';
    /** `urgent` goes ahead of `normal`. `bulk` has a sender of its own, so it holds up neither. */
    lane: 'urgent' | 'normal' | 'bulk';
    /** Of those that are due in a lane, the lowest goes first. */
    rank: number;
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
  /** What each outside service did when it was last tried. */
  service_answers: {
    service: string;
    /** Of the settings that it was tried with. An answer to other settings says nothing of these. */
    settings_hash: string;
    answered_at: number;
    /** Null when it worked. */
    fault: string | null;
  };
  /** Mail that is no longer tried. */
  undelivered_mail: {
    id: string;
    recipient: string;
    about: string | null;
    /** Null if it held a code or a link. */
    payload: string | null;
    attempts: number;
    last_error: string;
    created_at: number;
    stopped_at: number;
  };
  site_settings: { name: string; value: string };
  /** Single numbers by name, such as the last position in the audit log. */
  counters: { name: string; value: number };
  /** It names people by id only, so a deleted account's address is not left in it. */
  audit_log: {
    position: number;
    admin_id: string;
    user_id: string | null;
    area: (typeof AUDIT_AREAS)[number];
    /** With a `user_id`, its first `{user}` stands for that user. */
    summary: string;
    reason: string | null;
    created_at: number;
  };
}

/** The database, or a transaction on it. */
export type Database = Kysely<Tables>;
