// Holds one file, and does all the work that grows with it. The page gets only outlines.
import { setLocale, type Locale } from '@app/messages/locale';
import {
  importBatches,
  outlineOf,
  reconcile,
  reviewImport,
  type HeldTrade,
  type ImportChoices,
  type ImportReview,
  type MarkCounts,
  type ReconciledDay,
  type StatementOutline,
} from '@app/tracker-kit';
import {
  currenciesIn,
  mappingFor,
  MAX_FILE_BYTES,
  readTable,
  tradesIn,
  wordStatementFault,
  wordTableFault,
  type ColumnMapping,
  type SavedMapping,
  type StatementAnswers,
  type StatementFault,
  type Table,
} from '@app/tracker-kit/statements';

export interface Reading {
  sheet: string | undefined;
  mapping: ColumnMapping;
  answers: StatementAnswers;
}

/** `held` is the server's pages as JSON, which crosses to a worker far faster than objects do. */
export type Comparison = Reading & { held: string[] };

export type Opened = Omit<Table, 'rows'> & { sample: string[]; mapping: ColumnMapping | null };

export type Outlined = { currencies: string[] } & (
  | { outline: StatementOutline; isZoneless: boolean; fault?: never; reason?: never }
  | { outline?: never; isZoneless?: never; fault: StatementFault; reason: string }
);

/** Keeps the last result, since each step of the page asks for it again. */
function lastOf<Input, Result>(work: (input: Input) => Result): (input: Input) => Result {
  let last: { key: string; result: Result } | undefined;
  return (input) => {
    const key = JSON.stringify([input]);
    if (last?.key !== key) last = { key, result: work(input) };
    return last.result;
  };
}

let bytes: Promise<ArrayBuffer>;

const fileOf = lastOf(async (sheet: string | undefined) =>
  readTable(new Uint8Array(await bytes), { sheet }),
);

const statementOf = lastOf(async ({ sheet, mapping, answers }: Reading) => {
  const file = await fileOf(sheet);
  if (!file.ok) throw new Error(file.fault.code);
  return {
    read: tradesIn(file.table, mapping, answers),
    currencies: currenciesIn(file.table, mapping),
  };
});

async function compared({
  held,
  sheet,
  mapping,
  answers,
}: Comparison): Promise<[ReconciledDay[], MarkCounts]> {
  const { read } = await statementOf({ sheet, mapping, answers });
  if (!read.ok) throw new Error(read.fault.code);
  const pages = held.map(
    (page) => JSON.parse(page) as { trades: HeldTrade[]; mark_counts: MarkCounts },
  );
  const counts = Object.fromEntries(
    pages.flatMap(({ mark_counts }) => Object.entries(mark_counts)),
  );
  return [
    reconcile(
      pages.flatMap(({ trades }) => trades),
      read.trades,
    ),
    counts,
  ];
}

const tasks = {
  /** One byte past the limit is enough to be refused by. */
  async take({ file, locale }: { file: File; locale: Locale }): Promise<void> {
    setLocale(locale);
    await (bytes = file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer());
  },
  async open(input: {
    sheet: string | undefined;
    saved: SavedMapping[];
  }): Promise<Opened | { reason: string }> {
    const file = await fileOf(input.sheet);
    if (!file.ok) return { reason: wordTableFault(file.fault) };
    const { rows, ...table } = file.table;
    return {
      ...table,
      sample: rows[0]?.cells ?? [],
      mapping: mappingFor(table.header, input.saved),
    };
  },
  async outline({ sheet, mapping, answers }: Reading): Promise<Outlined> {
    const { read, currencies } = await statementOf({ sheet, mapping, answers });
    if (!read.ok) return { currencies, fault: read.fault, reason: wordStatementFault(read.fault) };
    return { currencies, outline: outlineOf(read), isZoneless: read.isZoneless };
  },
  review: async (input: Comparison): Promise<ImportReview> =>
    reviewImport(...(await compared(input))),
  /** Each call's part of the body as JSON, and how many trades or marks it carries. */
  async batches(
    input: Comparison & { choices: ImportChoices },
  ): Promise<{ json: string; size: number }[]> {
    return importBatches(...(await compared(input)), input.choices).map((batch) => ({
      json: JSON.stringify(batch),
      size: batch.trades.length + batch.remove.length,
    }));
  },
};

export type Tasks = typeof tasks;

self.addEventListener('message', ({ data, ports: [port] }: MessageEvent<[keyof Tasks, never]>) => {
  tasks[data[0]](data[1]).then(
    (result) => port?.postMessage({ result }),
    (error: unknown) => port?.postMessage({ error }),
  );
});
