import type { Limits } from '@app/tracker-kit';
import type { AccountKey } from '../days.ts';

declare module '../../../platform/database/tables.ts' {
  interface Tables {
    /** `settings` is JSON. */
    saved_plans: AccountKey & { id: string; name: string; settings: string; created_at: number };
    /** Only ever added to, so that a trade is always held to the limits of its own time. */
    trader_limits: AccountKey & Limits & { position: number; counts_from: number };
    /** What a day came to when it was last judged, so that History replays only what has changed. */
    judged_days: AccountKey & {
      date: string;
      basis: string;
      last_mark_at: string | null;
      weekly_loss: number;
      pause: number;
    };
  }
}
