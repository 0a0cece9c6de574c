import {
  DIRECTIONS,
  MARK_TYPES,
  METHODS,
  MODE_NAMES,
  TARGET_TYPES,
  WEEKDAYS,
  type RecordedDay,
  type Weekday,
} from '@app/tracker-kit';
import { z } from 'zod';

/** A day as tracker-kit derives it, and where it belongs. */
export interface TrackerDay extends RecordedDay {
  account_id: string;
  date: string;
  day: Weekday;
  revision: string;
}

const amount = z.string();
const sessionStatus = z.enum(['completed', 'exited']);

export const daySettings = z.object({
  mode: z.enum(MODE_NAMES),
  mode_perc: amount,
  init_balance: amount,
  target_type: z.enum(TARGET_TYPES),
  target: amount,
  broker_percent: amount,
  m_multiplier: amount,
  stop_loss: z.string().describe('Empty for none.'),
  martingale_pattern: z.string().describe("max_steps, else the mode's."),
  method: z.enum(METHODS).optional().describe('Left out for a ladder.'),
  max_steps: z.number().optional().describe('Left out when the day follows its mode.'),
  wins_needed: z.number().optional(),
  stake_step: amount.optional().describe('Left out for 0.01.'),
});

const mark = z.object({
  id: z.string(),
  at: z.string().optional().describe('Left out for a mark from before marks had times.'),
  marking_type: z.enum(MARK_TYPES),
  stake: amount.optional(),
  broker_percent: amount.optional(),
  returned: amount.optional(),
  amount: amount.optional(),
  asset: z.string().optional(),
  direction: z.enum(DIRECTIONS).optional(),
  signal_id: z.string().optional(),
  device: z.string().optional(),
  distinct: z.boolean().optional(),
  imported: z.boolean().optional().describe("It came from a broker's statement."),
  payout_estimated: z.boolean().optional().describe('Its statement gave no payout.'),
});

const session = z.object({
  number: z.number(),
  status: z.enum([...sessionStatus.options, 'open']),
  trades: z.array(
    z.object({
      stake: amount,
      won: z.boolean(),
      result: amount,
      broker_percent: amount,
      breach: z.boolean(),
    }),
  ),
  result: amount,
  balance_after: amount,
});

const dayFields = daySettings.extend({
  account_id: z.string(),
  date: z.string(),
  day: z.enum(WEEKDAYS),
  revision: z.string(),
  note: z.string(),
  imported: z.boolean().optional().describe('An import made the day, with a borrowed plan.'),
  earlier_plans: z.array(z.object({ until: z.string(), settings: daySettings })),
  lot_size: amount,
  gain_t: amount,
  target_amount: amount,
  total_sessions: z.number(),
  ladder: z.array(amount),
  marks: z.array(mark),
  profit: amount,
  current_balance: amount,
  fg_percent: amount,
  session_statuses: z.array(sessionStatus),
  sessions: z.array(session),
  next_stake: amount.nullable(),
  next_step: z.number().nullable(),
  warning: z.enum(['balance', 'stop_loss']).nullable(),
  breaches: z.number(),
  target_reached: z.boolean(),
  session_message: z.string(),
});

/** Describes tracker-kit's type for OpenAPI. It stops compiling when the two part. */
export const trackerDay: z.ZodType<TrackerDay> = dayFields;

const ofAnyRow = {
  date: true,
  method: true,
  max_steps: true,
  init_balance: true,
  current_balance: true,
  profit: true,
  imported: true,
} as const;

export const summaryRow = dayFields.pick({
  ...ofAnyRow,
  day: true,
  total_sessions: true,
  session_statuses: true,
});

export const historyRow = dayFields.pick({ ...ofAnyRow, mode: true, breaches: true }).extend({
  outcomes: z.string().describe("The day's trades in order: W for won, L for lost. No ties."),
  payout_total: amount.describe('The payout percents of those trades, added up.'),
});

export const winRate = z.object({
  trades: z.number(),
  wins: z.number(),
  win_percent: amount.nullable(),
});
