import type { Direction } from '../day.ts';

/** One row of a broker's history. Amounts are plain decimals with two places. */
export interface StatementTrade {
  /** The broker's own id, which alone says that two rows are one trade. */
  external_id: string;
  /** The ISO instant at which it opened. */
  at: string;
  /** The date of that instant in the trader's zone. */
  date: string;
  asset: string | null;
  direction: Direction | null;
  stake: string;
  /** What it made or lost: 0.00 for a tie. */
  result: string;
  /** The percent on offer, where the file has it. */
  payout?: string | null | undefined;
}

/** How many trades one call may carry. */
export const IMPORT_BATCH_SIZE = 500;
export const MAX_EXTERNAL_ID_LENGTH = 200;
export const MAX_BROKER_LENGTH = 64;

/** Begins the id of a trade whose file has none. */
export const MADE_UP_ID = 'no-id';
