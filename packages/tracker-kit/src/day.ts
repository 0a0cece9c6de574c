import type { DaySettings } from './settings.ts';
import type { Sizing } from './sizing.ts';

export const MARKING_TYPES = ['complete', 'loss', 'exit'] as const;

export type MarkingType = (typeof MARKING_TYPES)[number];

/** One thing the trader recorded. */
export interface Mark {
  marking_type: MarkingType;
  /** A win's own payout, where it differs from the day's. */
  broker_percent?: string | undefined;
}

export type SessionStatus = 'completed' | 'exited';

/** Why the next stake should not be placed. */
export type Warning = 'balance' | 'stop_loss';

/** A stake that was placed, and what came of it. */
export interface Trade {
  stake: string;
  won: boolean;
  /** The payout on offer: a win's own, else the day's. */
  broker_percent: string;
  /** The payout of a win, or minus the stake. */
  result: string;
  /** Whether it was placed against a stop-loss warning. */
  breach: boolean;
}

/** One run up the ladder. */
export interface Session {
  /** Counted from 1. */
  number: number;
  /** `open` while its ladder is still being played. */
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
  /** The stake now due, or null when every slot is filled. */
  next_stake: string | null;
  /** Its place on the ladder, counted from 1, or null when every slot is filled. */
  next_step: number | null;
  warning: Warning | null;
  /** Trades recorded against a stop-loss warning, won or lost. */
  breaches: number;
  target_reached: boolean;
}

/** A day: its settings and marks, and everything that follows from them. */
export interface Day extends DaySettings, Sizing, Standing {
  marks: Mark[];
  session_message: string;
}

/** How long the note on a day may be, in characters. */
export const MAX_NOTE_LENGTH = 2000;
