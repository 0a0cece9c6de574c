import { periodRange, type Period, type SessionStatus, type Trade } from '@app/tracker-kit';
import { invalid } from '../../platform/http/api-error.ts';
import {
  amountColumn,
  countColumn,
  dateColumn,
  sheetOf,
  summedAmountColumn,
  summedCountColumn,
  textColumn,
  type Column,
  type Sheet,
} from '../../platform/spreadsheet/sheet.ts';
import { t } from './messages.ts';
import type { TrackerDay } from './schemas.ts';

/** More than the fullest week holds (56,000), so a shorter period always works. */
const MAX_TRADES = 60_000;

type TradeRow = Trade & { date: string; session: number; step: number };

const sessions = (day: TrackerDay, status: SessionStatus): number =>
  day.session_statuses.filter((ended) => ended === status).length;

const trades = (day: TrackerDay, won: boolean): number =>
  day.sessions.flatMap((session) => session.trades).filter((trade) => trade.won === won).length;

const DAY_COLUMNS: Column<TrackerDay>[] = [
  dateColumn('Date', (day) => day.date),
  textColumn('Day', (day) => day.day),
  textColumn('Mode', (day) => day.mode),
  amountColumn('Init. Balance', (day) => day.init_balance),
  summedAmountColumn('Profit', (day) => day.profit),
  amountColumn('Balance', (day) => day.current_balance),
  amountColumn('FG%', (day) => day.fg_percent),
  summedCountColumn('Sessions', (day) => day.total_sessions),
  summedCountColumn('Completed', (day) => sessions(day, 'completed')),
  summedCountColumn('Exited', (day) => sessions(day, 'exited')),
  summedCountColumn('Trades won', (day) => trades(day, true)),
  summedCountColumn('Trades lost', (day) => trades(day, false)),
  summedCountColumn('StopLoss breaches', (day) => day.breaches),
  amountColumn('Target amount', (day) => day.target_amount),
  amountColumn('StopLoss', (day) => day.stop_loss),
  amountColumn('Lot Size', (day) => day.lot_size),
  amountColumn('Mode %', (day) => day.mode_perc),
  amountColumn('Broker %', (day) => day.broker_percent),
  amountColumn('M: Multiplier', (day) => day.m_multiplier),
  textColumn('Note', (day) => day.note),
];

const TRADE_COLUMNS: Column<TradeRow>[] = [
  dateColumn('Date', (trade) => trade.date),
  countColumn('Session', (trade) => trade.session),
  countColumn('Step', (trade) => trade.step),
  summedAmountColumn('Stake', (trade) => trade.stake),
  amountColumn('Broker %', (trade) => trade.broker_percent),
  summedAmountColumn('Result', (trade) => trade.result),
  textColumn('Outcome', (trade) => (trade.won ? 'Won' : 'Lost')),
  summedCountColumn('StopLoss breach', (trade) => Number(trade.breach)),
];

function tradeRows({ date, sessions: all }: TrackerDay): TradeRow[] {
  return all.flatMap((session) =>
    session.trades.map((trade, index) => ({
      ...trade,
      date,
      session: session.number,
      step: index + 1,
    })),
  );
}

/** Such as `so-tracker-month-2026-05.xlsx`. */
export function workbookName(period: Period, date: string): string {
  const { from, to } = periodRange(period, date);
  const span = { Week: `${from}-to-${to}`, Month: from.slice(0, 7), Year: from.slice(0, 4) };
  return `so-tracker-${period.toLowerCase()}-${span[period]}.xlsx`;
}

/** A sheet of days with their notes, and a sheet of single trades. */
export async function sheetsOfDays(period: AsyncIterable<TrackerDay>): Promise<Sheet[]> {
  const days: TrackerDay[] = [];
  const rows: TradeRow[] = [];
  for await (const day of period) {
    days.push(day);
    if (rows.push(...tradeRows(day)) > MAX_TRADES) {
      throw invalid(() => ({ period: t('tooManyTrades') }));
    }
  }
  return [sheetOf('Days', DAY_COLUMNS, days), sheetOf('Trades', TRADE_COLUMNS, rows)];
}
