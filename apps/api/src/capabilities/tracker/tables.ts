import type { DaySettings, StakingName, TradingAccount } from '@app/tracker-kit';

/** Names one day. */
export interface DayKey {
  user_id: string;
  account_id: string;
  date: string;
}

type StakingColumns = { [Name in StakingName]: NonNullable<DaySettings[Name]> | null };

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** The settings are those now in force. */
    days: DayKey &
      Omit<DaySettings, StakingName> &
      StakingColumns & {
        revision: string;
        /** JSON, derived at every write, so that no view of many days replays them. */
        totals: string;
        note: string;
        /** JSON. */
        earlier_plans: string;
        /** JSON. A day that was last written by release 0.1 has marks with no id or stake. */
        marks: string;
      };
    /** The first account has a row only once something needs one. */
    trading_accounts: TradingAccount & { user_id: string; position: number };
    /** Kept for ever, and through Reset Day: a device may send a change again at any time. */
    applied_changes: DayKey & { change_id: string };
    /** Apart from `days`, so that a retry is still known after Reset Day. */
    mark_requests: { user_id: string; date: string; request_id: string; created_at: number };
  }
}
