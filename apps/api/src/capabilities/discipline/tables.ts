import type { Limits } from '@app/tracker-kit';

/** One trading account of one user. */
export interface Owner {
  user_id: string;
  account_id: string;
}

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** `settings` is JSON. */
    saved_plans: Owner & { id: string; name: string; settings: string; created_at: number };
    /** Only ever added to, so that a trade is always held to the limits of its own time. */
    trader_limits: Owner & Limits & { position: number; counts_from: number };
    /** What a day came to when it was last judged, so that History replays only what has changed. */
    judged_days: Owner & {
      date: string;
      basis: string;
      last_mark_at: string | null;
      weekly_loss: number;
      pause: number;
    };
  }
}
