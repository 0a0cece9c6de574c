import {
  DIRECTIONS,
  FIRST_DATE,
  isDate,
  LAPSES,
  LAST_DATE,
  type ListedTrade,
  type Review,
} from '@app/tracker-kit';
import { z } from 'zod';
import { rawText, text } from '../../../platform/input/fields.ts';
import { accountQuery, calendarDay, historyQuery } from '../schemas.ts';
import { t } from './messages.ts';

const OUTCOMES = ['won', 'lost', 'tie'] as const;

function isZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat(undefined, { timeZone }));
  } catch {
    return false;
  }
}

export const reviewQuery = historyQuery.safeExtend({
  time_zone: text('time_zone', 64)
    .refine(isZone, { error: () => t('notZone') })
    .default('UTC')
    .describe('An IANA name. It decides the hour of a trade, and never its date.'),
});

const groupKey = (name: string): z.ZodOptional<z.ZodString> =>
  text(name, 200).optional().describe("The key of one of the review's groups.");

export const tradesQuery = reviewQuery.safeExtend({
  asset: groupKey('asset'),
  hour: groupKey('hour'),
  weekday: groupKey('weekday'),
  payout: groupKey('payout'),
  step: groupKey('step'),
  method: groupKey('method'),
  conduct: groupKey('conduct'),
  outcome: text('outcome', 200).optional().describe('won, lost or tie.'),
  direction: text('direction', 200).optional().describe('up or down.'),
  after: text('after', 20)
    .refine((given) => /^.{10}\.\d+$/.test(given) && isDate(given.slice(0, 10)), {
      error: () => t('notCursor'),
    })
    .transform((given) => ({ date: given.slice(0, 10), place: Number(given.slice(11)) }))
    .optional()
    .describe('The `next` of the page before.'),
});

export type TradesQuery = z.output<typeof tradesQuery>;

export const notesQuery = accountQuery.extend({
  from: calendarDay('from').default(FIRST_DATE),
  to: calendarDay('to').default(LAST_DATE),
  search: rawText(() => t('searchLabel'), 200).optional(),
});

const groups = z.array(
  z.object({
    key: z.string().describe('`none` for trades that do not say, and `*` for all past 300 groups.'),
    wins: z.number(),
    losses: z.number(),
    ties: z.number(),
    result: z.string(),
    payout_total: z.string().describe('The payout percents of the wins and losses, added up.'),
  }),
);

export const review = z.object({
  by: z.object({
    asset: groups,
    hour: groups,
    weekday: groups,
    payout: groups,
    step: groups,
    method: groups,
  }),
  conduct: groups,
  flat: z.object({ stake: z.string(), result: z.string() }).nullable(),
  noted: z.array(z.string()).describe('The dates that have a note.'),
}) satisfies z.ZodType<Review>;

const trade = z.object({
  date: z.string(),
  id: z.string(),
  at: z.string().nullable(),
  asset: z.string().nullable(),
  direction: z.enum(DIRECTIONS).nullable(),
  outcome: z.enum(OUTCOMES),
  stake: z.string(),
  broker_percent: z.string().nullable(),
  result: z.string(),
  step: z.number().nullable(),
  lapses: z.array(z.enum(LAPSES)),
}) satisfies z.ZodType<ListedTrade>;

export const tradePage = z.object({
  trades: z.array(trade),
  next: z.string().nullable(),
  total: z
    .object({ trades: z.number(), ties: z.number(), result: z.string() })
    .nullable()
    .describe('Of all that match. Only on the first page of a filtered list.'),
});

export type TradePage = z.output<typeof tradePage>;

export const notePage = z.object({
  notes: z.array(z.object({ date: z.string(), note: z.string() })),
  next: z.string().nullable().describe('The `to` of the next page.'),
});
