import type { DaySettings } from '@app/tracker-kit';

declare module '../../platform/database/tables.ts' {
  interface Tables {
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
  }
}
