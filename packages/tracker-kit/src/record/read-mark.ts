import { isDate } from '../dates.ts';
import { DIRECTIONS, MARK_TYPES } from '../day.ts';
import type { Fault, MarkField } from '../fault.ts';
import {
  isBlank,
  MAX_STAKE,
  PERCENT,
  readDecimal,
  type Given,
  type Range,
} from '../read-decimal.ts';
import type { RecordedMark } from './day-log.ts';

/** A mark's fields as a request carries them. In an edit, null clears one. */
export type MarkInput = { [Field in Exclude<MarkField, 'note'>]?: Given } & {
  distinct?: boolean | null | undefined;
};

export type MarkReading = { ok: true; mark: RecordedMark } | { ok: false; fault: Fault };

/** For a mark's id, asset, signal and device. */
export const MAX_NAME_LENGTH = 64;

const INSTANT =
  /^(.{10})T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

export function readInstant(given: Given): string | Fault {
  const at = String(given);
  return isDate(INSTANT.exec(at)?.[1] ?? '') ? at : { code: 'not_instant', field: 'at' };
}

function readName(field: MarkField, given: Given): string | Fault {
  const text = String(given);
  if (text.length > MAX_NAME_LENGTH) {
    return { code: 'too_long', field, values: { most: MAX_NAME_LENGTH } };
  }
  return /[\p{Cc}\p{Cs}]/u.test(text) ? { code: 'not_text', field } : text;
}

function readChoice(field: MarkField, given: Given, choices: readonly string[]): string | Fault {
  const values = { choices: choices.join(', ') };
  return choices.find((choice) => choice === given) ?? { code: 'not_one_of', field, values };
}

const decimal = (range: Range) => (field: MarkField, given: Given) =>
  readDecimal(field, given, range);

const READERS = {
  id: readName,
  at: (_field, given) => readInstant(given),
  marking_type: (field, given) => readChoice(field, given, MARK_TYPES),
  stake: decimal([1n, MAX_STAKE]),
  broker_percent: decimal(PERCENT),
  returned: decimal([0n, MAX_STAKE]),
  amount(field, given) {
    const amount = readDecimal(field, given, [-MAX_STAKE, MAX_STAKE]);
    return amount === '0.00' ? { code: 'zero', field } : amount;
  },
  asset: (field, given) => readName(field, String(given).trim().replace(/\s+/g, ' ')),
  direction: (field, given) => readChoice(field, given, DIRECTIONS),
  signal_id: readName,
  device: readName,
} satisfies Record<string, (field: MarkField, given: Given) => string | Fault>;

type Field = keyof typeof READERS;

const REQUIRED: readonly Field[] = ['id', 'marking_type', 'returned', 'amount'];
const OF_ANY: readonly Field[] = ['id', 'at', 'marking_type', 'device'];
const OF_A_TRADE: readonly Field[] = ['stake', 'broker_percent', 'asset', 'direction', 'signal_id'];

function fieldsOf(type: Given): Field[] {
  if (type === 'exit') return [...OF_ANY];
  if (type === 'cash') return [...OF_ANY, 'amount'];
  return [...OF_ANY, ...OF_A_TRADE, ...(type === 'closed' ? (['returned'] as const) : [])];
}

/** Checks a mark, and keeps the fields that its type has, in their canonical form. */
export function readMark(input: MarkInput): MarkReading {
  const mark: Partial<Record<Field, string>> = {};
  for (const field of fieldsOf(input.marking_type)) {
    if (isBlank(input[field])) {
      if (REQUIRED.includes(field)) return { ok: false, fault: { code: 'required', field } };
      continue;
    }
    const read = READERS[field](field, input[field]);
    if (typeof read !== 'string') return { ok: false, fault: read };
    mark[field] = read;
  }
  return {
    ok: true,
    mark: { ...(mark as RecordedMark), ...(input.distinct && { distinct: true }) },
  };
}
