import {
  addDays,
  isDate,
  MARKING_TYPES,
  MAX_NOTE_LENGTH,
  MODE_NAMES,
  PERIODS,
  SETTING_LABELS,
  TARGET_TYPES,
  weekdayOf,
  WEEKDAYS,
  type SettingName,
} from '@app/tracker-kit';
import { z } from 'zod';
import { nameOf, oneOf, rawText, text, type Label } from '../../platform/input/fields.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import { t } from './messages.ts';

/** A year, with room for a leap day. */
export const MAX_HISTORY_DAYS = 366;

function calendarDay(label: Label): z.ZodString {
  const error: Wording = () => t('notDay', { label: nameOf(label) });
  return text(label, 40).refine(isDate, { error, abort: true });
}

const date = calendarDay(() => t('dateLabel'));
const weekday = z.enum(WEEKDAYS, { error: () => t('notWeekday') });
const revision = text('revision', 100)
  .nullish()
  .describe('The last one seen, or "none" if the date had no plan.');
const requestId = text('request_id', 100).nullish();

/** Only the type is checked here. The limits are tracker-kit's, which the browser shares. */
function setting(
  name: SettingName,
): z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>> {
  const error: Wording = () => t('notSetting', { label: SETTING_LABELS[name] });
  return z.union([z.string(), z.number()], { error }).nullish();
}

export const dayQuery = z.object({ date, day: weekday.nullish() }).superRefine((query, context) => {
  if (!query.day || query.day === weekdayOf(query.date)) return;
  const message = t('wrongWeekday', { date: query.date, weekday: weekdayOf(query.date) });
  context.addIssue({ code: 'custom', path: ['day'], message });
});

export const resetDayRequest = dayQuery.safeExtend({ revision });
/** The delete call's fields may come in the body or the query, so neither needs them all. */
export const resetDayPart = z.object(resetDayRequest.shape).partial();

export const planDayRequest = dayQuery.safeExtend({
  revision,
  mode: setting('mode'),
  mode_perc: setting('mode_perc'),
  init_balance: setting('init_balance'),
  target_type: setting('target_type'),
  target: setting('target'),
  broker_percent: setting('broker_percent'),
  m_multiplier: setting('m_multiplier'),
  stop_loss: setting('stop_loss'),
});

export const undoRequest = dayQuery.safeExtend({ revision, request_id: requestId });

export const markRequest = undoRequest.safeExtend({
  marking_type: oneOf('marking_type', MARKING_TYPES),
  broker_percent: setting('broker_percent').describe("A win's own payout."),
});

export const noteRequest = undoRequest.safeExtend({
  note: rawText(() => t('noteLabel'), MAX_NOTE_LENGTH).describe('Empty for none.'),
});

export const historyQuery = z
  .object({ from: calendarDay('from'), to: calendarDay('to') })
  .superRefine(({ from, to }, context) => {
    if (to >= from && to < addDays(from, MAX_HISTORY_DAYS)) return;
    const message = t('badSpan', { max: MAX_HISTORY_DAYS });
    context.addIssue({ code: 'custom', path: ['to'], message });
  });

export const summaryQuery = z.object({ date: date.optional().describe('Default: today in UTC.') });
export const exportQuery = summaryQuery.extend({
  period: oneOf('period', PERIODS).default('Week'),
});

const amount = z.string();
const sessionStatus = z.enum(['completed', 'exited']);

export const trackerDay = z.object({
  date: z.string(),
  day: z.enum(WEEKDAYS),
  revision: z.string(),
  note: z.string(),
  mode: z.enum(MODE_NAMES),
  mode_perc: amount,
  init_balance: amount,
  target_type: z.enum(TARGET_TYPES),
  target: amount,
  broker_percent: amount,
  m_multiplier: amount,
  stop_loss: z.string().describe('Empty for none.'),
  martingale_pattern: z.string(),
  lot_size: amount,
  gain_t: amount,
  target_amount: amount,
  total_sessions: z.number(),
  ladder: z.array(amount),
  marks: z.array(
    z.object({ marking_type: z.enum(MARKING_TYPES), broker_percent: amount.optional() }),
  ),
  profit: amount,
  current_balance: amount,
  fg_percent: amount,
  session_statuses: z.array(sessionStatus),
  sessions: z.array(
    z.object({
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
    }),
  ),
  next_stake: amount.nullable(),
  next_step: z.number().nullable(),
  warning: z.enum(['balance', 'stop_loss']).nullable(),
  breaches: z.number(),
  target_reached: z.boolean(),
  session_message: z.string(),
});

export const summaryRow = trackerDay.pick({
  date: true,
  day: true,
  init_balance: true,
  current_balance: true,
  profit: true,
  total_sessions: true,
  session_statuses: true,
});

export const historyRow = trackerDay
  .pick({
    date: true,
    mode: true,
    init_balance: true,
    current_balance: true,
    profit: true,
    breaches: true,
  })
  .extend({
    outcomes: z.string().describe("The day's trades in order: W for won, L for lost."),
    payout_total: amount.describe('The payout percents of those trades, added up.'),
  });

export const winRate = z.object({
  trades: z.number(),
  wins: z.number(),
  win_percent: amount.nullable(),
});

export type TrackerDay = z.infer<typeof trackerDay>;
