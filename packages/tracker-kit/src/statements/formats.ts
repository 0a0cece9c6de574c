import { headingKey } from '../tables/heading-key.ts';

export const STATEMENT_FIELDS = [
  'opened',
  'stake',
  'result',
  'id',
  'asset',
  'direction',
  'clock',
  'payout',
  'currency',
] as const;

export type StatementField = (typeof STATEMENT_FIELDS)[number];

export const REQUIRED_FIELDS: readonly StatementField[] = ['opened', 'stake', 'result'];

/** `net` is the profit or loss. `gross` is what came back, the stake included. */
export type ResultKind = 'net' | 'gross';

/** Where a broker's file keeps each fact. */
export interface ColumnMapping {
  broker: string;
  /** Counted from 0. */
  columns: Partial<Record<StatementField, number>>;
  result_kind: ResultKind;
}

/** A mapping with the header that it was made for. */
export interface SavedMapping extends ColumnMapping {
  header: string[];
}

interface Format {
  broker: string;
  name: string;
  result_kind: ResultKind;
  headings: Partial<Record<StatementField, string[]>>;
  /** Fields whose columns may have been deleted. */
  optional: StatementField[];
}

const FORMATS: Format[] = [
  {
    broker: 'pocket-option',
    name: 'Pocket Option',
    result_kind: 'net',
    headings: {
      id: ['Order', 'Сделка'],
      opened: ['Open time', 'Время открытия'],
      stake: ['Trade amount', 'Размер сделки'],
      result: ['Profit', 'Прибыль'],
      asset: ['Asset', 'Актив'],
      direction: ['Direction', 'Направление'],
      currency: ['Currency', 'Валюта'],
    },
    optional: ['asset', 'direction', 'currency'],
  },
  {
    broker: 'quotex',
    name: 'Quotex',
    result_kind: 'gross',
    headings: {
      id: ['ID'],
      opened: ['Open time'],
      stake: ['Amount'],
      result: ['Income'],
      asset: ['Info'],
      direction: ['Type'],
      payout: ['Profit'],
    },
    optional: ['direction', 'payout'],
  },
  {
    broker: 'deriv-bot',
    name: 'Deriv Bot',
    result_kind: 'net',
    headings: {
      id: ['Reference ID (buy)'],
      opened: ['Start Time'],
      stake: ['Buy Price'],
      result: ['Profit/Loss'],
      asset: ['Market'],
    },
    optional: ['asset'],
  },
];

/** One spelling for a broker, so that "Pocket Option" typed by hand is `pocket-option`. */
export const brokerKey = (broker: string): string => headingKey(broker) || broker;

export const brokerName = (broker: string): string =>
  FORMATS.find((format) => format.broker === broker)?.name ?? broker;

/** Deriv Bot writes GMT after each time, and a spreadsheet may drop it. */
export const writesUtc = (broker: string): boolean => brokerKey(broker) === 'derivbot';

/** Undefined too when two columns have the heading: either could be meant. */
function onlyColumn(keys: string[], headings: string[]): number | undefined {
  const wanted = headings.map(headingKey);
  const found = keys.flatMap((key, column) => (wanted.includes(key) ? column : []));
  return found.length === 1 ? found[0] : undefined;
}

function known(keys: string[], format: Format): ColumnMapping | null {
  const columns: ColumnMapping['columns'] = {};
  for (const field of STATEMENT_FIELDS) {
    const headings = format.headings[field];
    const column = headings && onlyColumn(keys, headings);
    if (column !== undefined) columns[field] = column;
    else if (headings && !format.optional.includes(field)) return null;
  }
  return { broker: format.broker, result_kind: format.result_kind, columns };
}

function remembered(keys: string[], { header, ...mapping }: SavedMapping): ColumnMapping | null {
  const before = header.map(headingKey);
  if (before.every((key, column) => key === keys[column])) return mapping;
  if (!before.every((key) => key === '' || keys.includes(key))) return null;
  const moved = Object.entries(mapping.columns).map(
    ([field, column]) => [field, onlyColumn(keys, [header[column] ?? ''])] as const,
  );
  if (moved.some(([, column]) => column === undefined)) return null;
  return { ...mapping, columns: Object.fromEntries(moved) };
}

/** The mapping for a header: the trader's own if one fits, else a known broker's. */
export function mappingFor(
  header: readonly string[],
  saved: readonly SavedMapping[] = [],
): ColumnMapping | null {
  const keys = header.map(headingKey);
  const own = saved.map((mapping) => remembered(keys, mapping));
  return [...own, ...FORMATS.map((format) => known(keys, format))].find(Boolean) ?? null;
}
