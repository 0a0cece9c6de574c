import type { DaySettings } from './settings.ts';
import type { Sizing } from './sizing.ts';

/** The marks that follow the plan, and need nothing but their type. */
export const MARKING_TYPES = ['complete', 'loss', 'exit'] as const;

export type MarkingType = (typeof MARKING_TYPES)[number];

/** Every kind of mark: also a tie, a trade closed early, and a deposit or withdrawal. */
export const MARK_TYPES = ['complete', 'loss', 'exit', 'tie', 'closed', 'cash'] as const;

export type MarkType = (typeof MARK_TYPES)[number];

export const DIRECTIONS = ['up', 'down'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** A mark that follows the plan. */
export interface Mark {
  marking_type: MarkingType;
  /** A win's own payout, where it differs from the day's. */
  broker_percent?: string | undefined;
}

/** One thing the trader recorded. */
export interface AnyMark {
  marking_type: MarkType;
  /** Unique within the day. */
  id?: string | undefined;
  /** An ISO instant. Marks without one come first. */
  at?: string | undefined;
  /** What was staked. Left out, it is the suggestion. */
  stake?: string | undefined;
  /** The payout on offer. Left out, it is the day's. */
  broker_percent?: string | undefined;
  /** What the broker gave back for a `closed` trade. */
  returned?: string | undefined;
  /** The money that a `cash` mark moves: negative for a withdrawal. */
  amount?: string | undefined;
  asset?: string | undefined;
  direction?: Direction | undefined;
  signal_id?: string | undefined;
  /** Tells one device's marks from another's. */
  device?: string | undefined;
  /** The trader has said that this is no copy of another device's trade. */
  distinct?: boolean | undefined;
  /** It came from a broker's statement, and the trader never marked it. */
  imported?: boolean | undefined;
  /** Its statement gave no payout, so `broker_percent` is that of a win near it. */
  payout_estimated?: boolean | undefined;
}

/** Settings that a later change of plan replaced. */
export interface EarlierPlan {
  /** The ISO instant from which they no longer count. */
  until: string;
  settings: DaySettings;
}

/** A day's current settings, and those that came before them, oldest first. */
export interface Plans extends DaySettings {
  earlier_plans?: EarlierPlan[] | undefined;
}

export type SessionStatus = 'completed' | 'exited';

/** Why the next stake should not be placed. */
export type Warning = 'balance' | 'stop_loss';

/** A stake that was won or lost. A tie belongs to no session. */
export interface Trade {
  stake: string;
  won: boolean;
  /** The payout on offer. */
  broker_percent: string;
  /** What it made or lost. */
  result: string;
  /** Whether losing it would have passed the stop loss. */
  breach: boolean;
}

/** One run of the staking method. */
export interface Session {
  /** Counted from 1. */
  number: number;
  /** `open` while it is still being played. */
  status: SessionStatus | 'open';
  trades: Trade[];
  result: string;
  balance_after: string;
}

/** Where a day stands after its marks. */
export interface Standing {
  profit: string;
  current_balance: string;
  /** Profit as a percent of the opening balance. */
  fg_percent: string;
  session_statuses: SessionStatus[];
  /** The ended sessions, then the open one once it has a stake. */
  sessions: Session[];
  /** The stake now due, or null when every slot is filled and no session is open. */
  next_stake: string | null;
  /** Its place in the session, counted from 1. */
  next_step: number | null;
  warning: Warning | null;
  /** Trades whose loss would have passed the stop loss, however they ended. */
  breaches: number;
  target_reached: boolean;
}

/** A day: its settings and marks, and everything that follows from them. */
export interface AnyDay extends Plans, Sizing, Standing {
  marks: AnyMark[];
  session_message: string;
}

/** A day whose marks all follow the plan. */
export interface Day extends AnyDay {
  marks: Mark[];
}

/** How long the note on a day may be, in characters. */
export const MAX_NOTE_LENGTH = 2000;

/** How many marks a day holds. */
export const MAX_MARKS = 8000;
