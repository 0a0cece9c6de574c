import { periodRange, sumAmounts, type Period, type SessionStatus } from '@app/tracker-kit';
import type { CellObject } from 'write-excel-file/node';
import type { TrackerDay } from './schemas.ts';

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const AMOUNT = '#,##0.00';
const COUNT = '0';

interface Column {
  title: string;
  cell: (day: TrackerDay) => CellObject;
  total?: (days: TrackerDay[]) => CellObject;
  align?: 'right';
}

function textColumn(title: string, read: (day: TrackerDay) => string): Column {
  return { title, cell: (day) => ({ type: String, value: read(day) }) };
}

function numberCell(value: string, format: string): CellObject {
  return value === '' ? {} : { type: Number, value: Number(value), format };
}

function numberColumn(title: string, read: (day: TrackerDay) => string, format = AMOUNT): Column {
  return { title, align: 'right', cell: (day) => numberCell(read(day), format) };
}

/** The total is added exactly and stored as a number: not every viewer computes a formula. */
function summedColumn(title: string, read: (day: TrackerDay) => string, format = AMOUNT): Column {
  return {
    ...numberColumn(title, read, format),
    total: (days) => numberCell(sumAmounts(days.map(read)), format),
  };
}

function countColumn(title: string, count: (day: TrackerDay) => number): Column {
  return summedColumn(title, (day) => String(count(day)), COUNT);
}

const sessions = (day: TrackerDay, status: SessionStatus): number =>
  day.session_statuses.filter((ended) => ended === status).length;

const trades = (day: TrackerDay, won: boolean): number =>
  day.sessions.flatMap((session) => session.trades).filter((trade) => trade.won === won).length;

const COLUMNS: Column[] = [
  {
    title: 'Date',
    // The writer reads a Date in UTC, so UTC midnight is that calendar day everywhere.
    cell: ({ date }) => ({
      type: Date,
      value: new Date(`${date}T00:00:00Z`),
      format: 'yyyy-mm-dd',
      align: 'left',
    }),
    total: () => ({ type: String, value: 'Total' }),
  },
  textColumn('Day', (day) => day.day),
  textColumn('Mode', (day) => day.mode),
  numberColumn('Init. Balance', (day) => day.init_balance),
  summedColumn('Profit', (day) => day.profit),
  numberColumn('Balance', (day) => day.current_balance),
  numberColumn('FG%', (day) => day.fg_percent),
  countColumn('Sessions', (day) => day.total_sessions),
  countColumn('Completed', (day) => sessions(day, 'completed')),
  countColumn('Exited', (day) => sessions(day, 'exited')),
  countColumn('Trades won', (day) => trades(day, true)),
  countColumn('Trades lost', (day) => trades(day, false)),
  countColumn('StopLoss breaches', (day) => day.breaches),
  numberColumn('Target amount', (day) => day.target_amount),
  numberColumn('StopLoss', (day) => day.stop_loss),
  numberColumn('Lot Size', (day) => day.lot_size),
  numberColumn('Mode %', (day) => day.mode_perc),
  numberColumn('Broker %', (day) => day.broker_percent),
  numberColumn('M: Multiplier', (day) => day.m_multiplier),
];

/** Such as `so-tracker-month-2026-05.xlsx`. */
export function workbookName(period: Period, date: string): string {
  const { from, to } = periodRange(period, date);
  const span = { Week: `${from}-to-${to}`, Month: from.slice(0, 7), Year: from.slice(0, 4) };
  return `so-tracker-${period.toLowerCase()}-${span[period]}.xlsx`;
}

/** A row for each day, between a header and a row of totals. */
export async function writeWorkbook(days: TrackerDay[]): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const bold = { fontWeight: 'bold' } as const;
  const rows: CellObject[][] = [
    COLUMNS.map(({ title, align }) => ({
      value: title,
      align,
      ...bold,
      bottomBorderStyle: 'thin',
    })),
    ...days.map((day) => COLUMNS.map(({ cell }) => cell(day))),
    COLUMNS.map(({ total }) => ({ ...total?.(days), ...bold, topBorderStyle: 'thin' })),
  ];
  // A number too wide for its column shows as ###, so each is as wide as its longest value.
  const columns = COLUMNS.map((_, index) => {
    const lengths = rows.map((row) => {
      const value = row[index]?.value;
      if (typeof value === 'number') return value.toLocaleString('en').length + 3;
      return typeof value === 'string' ? value.length : 10;
    });
    return { width: Math.max(...lengths) + 3 };
  });
  return writeXlsxFile(rows, { sheet: 'Days', columns, stickyRowsCount: 1 }).toBuffer();
}
