import type { SignalEvent, TallyRow } from '@app/tracker-kit/signals';

export const POST_STATUSES = [
  'queued',
  'sending',
  'sent',
  'unknown',
  'late',
  'skipped',
  'failed',
] as const;

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** The chain. It is only ever added to, and all that a signal says is read from its bodies. */
    signal_events: {
      position: number;
      signal_id: string;
      prev_hash: string;
      hash: string;
      body: string;
    };
    /** Finds signals in the chain, and holds what members alone may read. */
    signals: {
      id: string;
      number: number;
      entry_at: number;
      /** When it stops being secret. */
      public_at: number;
      /** It has no result, and is not withdrawn. */
      is_open: number;
      note: string | null;
    };
    /** Running sums of every signal. One without a result is in them as lost from the start. */
    signal_tallies: TallyRow;
    /** What became of each event in Telegram. Read `status` through `statusOf`. */
    signal_posts: {
      position: number;
      signal_id: string;
      type: SignalEvent['type'];
      status: (typeof POST_STATUSES)[number];
      message_id: number | null;
      error: string | null;
      changed_at: number;
    };
    /** Written when a signal's push begins. `sent` counts those that a push service took. */
    signal_pushes: { signal_id: string; devices: number; sent: number };
    /** One row. Every subscription is tied to it. */
    push_keys: { name: 'vapid'; public_key: string; private_key: string };
    push_subscriptions: {
      /** The digest of the endpoint. */
      id: string;
      user_id: string;
      /** It ends with the sign-in that made it. */
      token_hash: string;
      endpoint: string;
      p256dh: string;
      auth: string;
      time_zone: string;
      /** Of the page that subscribed, for a user who has chosen none. */
      language: string | null;
      created_at: number;
    };
  }
}
