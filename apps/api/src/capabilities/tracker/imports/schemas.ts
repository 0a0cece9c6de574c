import {
  DIRECTIONS,
  fromCents,
  IMPORT_BATCH_SIZE,
  isDate,
  MAX_BROKER_LENGTH,
  MAX_EXTERNAL_ID_LENGTH,
  STATEMENT_FIELDS,
  toCents,
} from '@app/tracker-kit';
import { z } from 'zod';
import {
  flag,
  isoMoment,
  nameOf,
  oneLine,
  oneOf,
  rawText,
  text,
  type Label,
} from '../../../platform/input/fields.ts';
import { accountQuery, calendarDay } from '../schemas.ts';
import { t } from './messages.ts';

/** In cents, as for any mark. */
const MAX_STAKE = 1_000_000_000_000n;
const MAX_BALANCE = 100_000_000_000n;
const MAX_COLUMNS = 200;

function amount(label: Label, least: bigint, most: bigint): z.ZodType<string, string | number> {
  const error = (): string =>
    t('notAmount', { label: nameOf(label), least: fromCents(least), most: fromCents(most) });
  return z
    .union([z.string(), z.number()], { error })
    .transform(String)
    .refine(
      (given) =>
        /^-?\d{1,12}(\.\d\d?)?$/.test(given) && toCents(given) >= least && toCents(given) <= most,
      { error, abort: true },
    )
    .transform((given) => fromCents(toCents(given)));
}

function part<Shape extends z.ZodRawShape>(label: string, shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, { error: () => t('notObject', { label }) }) as z.ZodObject<Shape>;
}

function list<Item extends z.ZodType>(label: string, item: Item, max: number): z.ZodArray<Item> {
  const refusal = { error: () => t('notTrades', { label, max }) };
  return z.array(item, refusal).max(max, refusal);
}

const instant = z.iso.datetime({ offset: true });
const notInstant = { error: () => t('notInstant') };
const markAddress = part('mark', { date: calendarDay('date'), mark_id: rawText('mark_id', 64) });
const broker = oneLine(text(() => t('brokerLabel'), MAX_BROKER_LENGTH));

const trade = part('trade', {
  external_id: text('external_id', MAX_EXTERNAL_ID_LENGTH),
  at: text('at', 40).refine(
    (at) => instant.safeParse(at).success && isDate(at.slice(0, 10)),
    notInstant,
  ),
  date: calendarDay('date'),
  asset: oneLine(rawText('asset', 64))
    .refine((name) => !/\p{Cc}/u.test(name), { error: () => t('notName', { label: 'asset' }) })
    .nullish()
    .transform((name) => name || null),
  direction: oneOf('direction', DIRECTIONS)
    .nullish()
    .transform((direction) => direction ?? null),
  stake: amount('stake', 1n, MAX_STAKE),
  result: amount('result', -MAX_STAKE, MAX_STAKE).describe('Net: 0 for a tie.'),
  payout: amount('payout', 1n, 9999n).nullish().describe('The percent on offer.'),
  mark: markAddress
    .nullish()
    .describe('The mark that this is the row for. Default: it is looked for.'),
  on_difference: oneOf('on_difference', ['keep', 'correct', 'add'])
    .nullish()
    .describe('If its mark has other figures. Default: keep.'),
}).refine(
  ({ stake, result }) => {
    const returned = toCents(stake) + toCents(result);
    return returned >= 0n && returned <= MAX_STAKE;
  },
  {
    path: ['result'],
    error: () => t('badResult', { most: fromCents(MAX_STAKE) }),
    when: ({ issues }) => issues.length === 0,
  },
);

export const importRequest = accountQuery.extend({
  broker,
  trades: list('trades', trade, IMPORT_BATCH_SIZE),
  opening_balance: amount(() => t('openingLabel'), 1n, MAX_BALANCE).nullish(),
  preview: flag('preview').nullish().describe('Answer as usual, and store nothing.'),
  import_id: text('import_id', 64)
    .nullish()
    .describe('Makes several calls one import, to undo together.'),
  file_name: oneLine(rawText('file_name', 255)).nullish(),
  remove: list('remove', markAddress, IMPORT_BATCH_SIZE)
    .nullish()
    .describe('Marks that the broker does not have. Undo brings them back.'),
});

export type ImportRequest = z.output<typeof importRequest>;

export const heldQuery = accountQuery.extend({
  broker,
  from: calendarDay('from'),
  to: calendarDay('to'),
});

export const undoRequest = z.object({ id: text('id', 64) });

function column(label: string): z.ZodNumber {
  const refusal = { error: () => t('notColumn', { label }) };
  return z
    .number(refusal)
    .int(refusal)
    .min(0, refusal)
    .max(MAX_COLUMNS - 1, refusal);
}

type Columns = { [Field in (typeof STATEMENT_FIELDS)[number]]: z.ZodOptional<z.ZodNumber> };

export const mapping = z.object({
  broker,
  header: list('header', rawText('header', 200), MAX_COLUMNS),
  columns: part('columns', {
    ...(Object.fromEntries(
      STATEMENT_FIELDS.map((field) => [field, column(field).optional()]),
    ) as Columns),
    opened: column('opened'),
    stake: column('stake'),
    result: column('result'),
  }),
  result_kind: oneOf('result_kind', ['net', 'gross']),
});

export const mappingName = z.object({ broker });

export const importSummary = z.object({
  id: z.string(),
  account_id: z.string(),
  broker: z.string(),
  file_name: z.string().nullable(),
  created_at: isoMoment,
  first_date: z.string(),
  last_date: z.string(),
  added: z.number(),
  added_net: z.string(),
  paired: z.number().describe("The trader's own marks that were paired with a row."),
  changed: z.number().describe('Marks that were corrected or removed.'),
  is_half_undone: z.boolean(),
});

export const heldTrade = z.object({
  date: z.string(),
  mark_id: z.string(),
  at: z.string().nullable(),
  asset: z.string().nullable(),
  stake: z.string(),
  result: z.string(),
  imported: z.boolean(),
  external_id: z.string().nullable().describe('The row that it came from or was paired with.'),
  elsewhere: z.boolean().describe("That row was another broker's."),
});

export const importOutcome = z.object({
  added: z.number(),
  held: z.number().describe('Trades that the account already had, as marks or from an import.'),
  changed: z.number().describe('Marks that were corrected or removed.'),
  differences: z
    .array(z.object({ external_id: z.string(), mark: heldTrade }))
    .describe('Held trades whose marks had another stake or result.'),
  refused: z.array(
    z.object({ external_id: z.string(), code: z.literal('day_full'), message: z.string() }),
  ),
  import: importSummary.nullable().describe('Null in a preview, and until something is stored.'),
});

export const savedMapping = z.object({
  broker: z.string(),
  header: z.array(z.string()),
  columns: z.partialRecord(z.enum(STATEMENT_FIELDS), z.number()),
  result_kind: z.enum(['net', 'gross']),
});
