import {
  addDays,
  FIRST_ACCOUNT_ID,
  FIRST_DATE,
  isDate,
  LAST_DATE,
  MARKING_TYPES,
  MAX_NOTE_LENGTH,
  PERIODS,
  settingLabel,
  weekdayOf,
  WEEKDAYS,
  type DayChange,
  type SettingName,
  type StakingName,
} from '@app/tracker-kit';
import { z } from 'zod';
import {
  flag,
  nameOf,
  oneOf,
  rawText,
  required,
  text,
  type Label,
} from '../../platform/input/fields.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import { t } from './messages.ts';

/** A year, with room for a leap day. */
export const MAX_HISTORY_DAYS = 366;

const isOutOfRange = (given: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(given) && (given < FIRST_DATE || given > LAST_DATE);

export function calendarDay(label: Label): z.ZodString {
  const range = { first: FIRST_DATE, last: LAST_DATE };
  const outside: Wording = () => t('dayOutOfRange', { label: nameOf(label), ...range });
  const error: Wording = () => t('notDay', { label: nameOf(label) });
  return text(label, 40)
    .refine((given) => !isOutOfRange(given), { error: outside, abort: true })
    .refine(isDate, { error, abort: true });
}

const date = calendarDay(() => t('dateLabel'));
const weekday = z.enum(WEEKDAYS, { error: () => t('notWeekday') });
const revision = text('revision', 100)
  .nullish()
  .describe('The last one seen, or "none" if the date had no plan.');
const requestId = text('request_id', 100).nullish();

const accountId = text('account_id', 64)
  .nullish()
  .transform((id) => id ?? FIRST_ACCOUNT_ID)
  .describe('Default: the first trading account.');

type Loose = z.ZodOptional<z.ZodNullable<z.ZodUnion<readonly [z.ZodString, z.ZodNumber]>>>;

/** Only the type is checked here. The limits are tracker-kit's, which the browser shares. */
function loose(label: Label): Loose {
  const error: Wording = () => t('notSetting', { label: nameOf(label) });
  return z.union([z.string(), z.number()], { error }).nullish();
}

const setting = (name: SettingName | StakingName): Loose => loose(() => settingLabel(name));

const settings = {
  mode: setting('mode'),
  mode_perc: setting('mode_perc'),
  init_balance: setting('init_balance'),
  target_type: setting('target_type'),
  target: setting('target'),
  broker_percent: setting('broker_percent'),
  m_multiplier: setting('m_multiplier'),
  stop_loss: setting('stop_loss'),
  method: setting('method'),
  max_steps: setting('max_steps'),
  wins_needed: setting('wins_needed'),
  stake_step: setting('stake_step'),
};

export const accountQuery = z.object({ account_id: accountId });

export const dayQuery = accountQuery
  .extend({ date, day: weekday.nullish() })
  .superRefine((query, context) => {
    if (!query.day || query.day === weekdayOf(query.date)) return;
    const message = t('wrongWeekday', { date: query.date, weekday: weekdayOf(query.date) });
    context.addIssue({ code: 'custom', path: ['day'], message });
  });

export const resetDayRequest = dayQuery.safeExtend({ revision });
/** The delete call's fields may come in the body or the query, so neither needs them all. */
export const resetDayPart = z
  .object({ ...resetDayRequest.shape, account_id: text('account_id', 64).nullish() })
  .partial();

export const planDayRequest = dayQuery.safeExtend({ revision, ...settings });

export const undoRequest = dayQuery.safeExtend({ revision, request_id: requestId });

export const markRequest = undoRequest.safeExtend({
  marking_type: oneOf('marking_type', MARKING_TYPES),
  broker_percent: setting('broker_percent').describe("A win's own payout."),
});

const noteText = rawText(() => t('noteLabel'), MAX_NOTE_LENGTH);

export const noteRequest = undoRequest.safeExtend({
  note: noteText.describe('Empty for none.'),
});

export const historyQuery = accountQuery
  .extend({ from: calendarDay('from'), to: calendarDay('to') })
  .superRefine(({ from, to }, context) => {
    if (to >= from && to < addDays(from, MAX_HISTORY_DAYS)) return;
    const message = t('badSpan', { max: MAX_HISTORY_DAYS });
    context.addIssue({ code: 'custom', path: ['to'], message });
  });

export const summaryQuery = accountQuery.extend({
  date: date.optional().describe('Default: today in UTC.'),
});
export const exportQuery = summaryQuery.extend({
  period: oneOf('period', PERIODS).default('Week'),
});

const markFields = {
  at: loose('at').describe('An ISO instant.'),
  marking_type: loose('marking_type').describe('complete, loss, tie, closed, exit or cash.'),
  stake: loose('stake').describe('Default: the suggestion.'),
  broker_percent: loose('broker_percent').describe("Default: the day's."),
  returned: loose('returned'),
  amount: loose('amount'),
  asset: loose('asset'),
  direction: loose('direction'),
  signal_id: loose('signal_id'),
  device: loose('device'),
  distinct: flag('distinct').nullish(),
};

function part<Shape extends z.ZodRawShape>(label: string, shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, { error: () => t('notObject', { label }) }) as z.ZodObject<Shape>;
}

export const settingsInput = part('settings', settings);

const changeId = rawText('id', 100).min(1, { error: required('id') });
export const anyChange = accountQuery.extend({ id: changeId, date });
const markId = rawText('mark_id', 64);

export const change = z.discriminatedUnion(
  'type',
  [
    anyChange.extend({
      type: z.literal('plan'),
      settings: settingsInput,
      at: rawText('at', 64)
        .nullish()
        .describe('From when it counts. Default: after the last mark.'),
      first: flag('first').nullish().describe('Refuse it if the day already has another plan.'),
    }),
    anyChange.extend({
      type: z.literal('add'),
      mark: part('mark', { id: loose('id'), ...markFields }),
    }),
    anyChange.extend({
      type: z.literal('edit'),
      mark_id: markId,
      fields: part('fields', markFields),
    }),
    anyChange.extend({ type: z.literal('remove'), mark_id: markId }),
    anyChange.extend({
      type: z.literal('note'),
      note: noteText,
      replaces: noteText.nullish().describe('Refuse it if the note is no longer this text.'),
    }),
  ],
  { error: () => t('notChange') },
) satisfies z.ZodType<DayChange>;

export type Change = z.output<typeof change>;

const MAX_CHANGES = 200;
const notChanges = { error: () => t('notChanges', { max: MAX_CHANGES }) };

/** A malformed change is refused by itself, so here it needs no more than an id to refuse it by. */
const sentChange = z
  .looseObject({ id: changeId }, { error: () => t('notObject', { label: 'change' }) })
  .meta(z.toJSONSchema(change, { io: 'input', target: 'openapi-3.0' })) as unknown as z.ZodType<
  { id: string },
  z.input<typeof change>
>;

export const changesRequest = z.object({
  changes: z.array(sentChange, notChanges).max(MAX_CHANGES, notChanges),
});
