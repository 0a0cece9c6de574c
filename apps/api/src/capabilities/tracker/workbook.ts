import {
  entriesOf,
  FIRST_ACCOUNT_ID,
  periodRange,
  settingLabel,
  sumAmounts,
  type Entry,
  type Period,
  type SessionStatus,
  type TradingAccount,
} from '@app/tracker-kit';
import { invalid } from '../../platform/http/api-error.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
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
import type { TrackerDay } from './day-schemas.ts';
import { t } from './messages.ts';

/** More than the fullest week holds (56,000), so a shorter period always works. */
const MAX_ROWS = 60_000;

type DayRow = Omit<TrackerDay, 'marks' | 'sessions'> & { entries: Entry[]; cash: string };
type TradeRow = Entry & { date: string };

const sessions = (day: DayRow, status: SessionStatus): number =>
  day.session_statuses.filter((ended) => ended === status).length;

const trades = (day: DayRow, outcome: Entry['outcome']): number =>
  day.entries.filter((entry) => entry.outcome === outcome).length;

function methodOf({ method, martingale_pattern }: DayRow): string {
  return t('sheet.methodName', { method: method ?? 'ladder', steps: Number(martingale_pattern) });
}

/** New columns go last, so that a formula written against an earlier export still holds. */
const dayColumns = (account: TradingAccount): Column<DayRow>[] => [
  dateColumn(t('dateLabel'), (day) => day.date),
  textColumn(t('sheet.day'), (day) => day.day),
  textColumn(settingLabel('mode'), (day) => day.mode),
  amountColumn(settingLabel('init_balance'), (day) => day.init_balance),
  summedAmountColumn(t('sheet.profit'), (day) => day.profit),
  amountColumn(t('sheet.balance'), (day) => day.current_balance),
  amountColumn(t('sheet.growth'), (day) => day.fg_percent),
  summedCountColumn(t('sheet.sessions'), (day) => day.total_sessions),
  summedCountColumn(t('sheet.completed'), (day) => sessions(day, 'completed')),
  summedCountColumn(t('sheet.exited'), (day) => sessions(day, 'exited')),
  summedCountColumn(t('sheet.won'), (day) => trades(day, 'won')),
  summedCountColumn(t('sheet.lost'), (day) => trades(day, 'lost')),
  summedCountColumn(t('sheet.breaches'), (day) => day.breaches),
  amountColumn(t('sheet.target'), (day) => day.target_amount),
  amountColumn(settingLabel('stop_loss'), (day) => day.stop_loss),
  amountColumn(t('sheet.lot'), (day) => day.lot_size),
  amountColumn(settingLabel('mode_perc'), (day) => day.mode_perc),
  amountColumn(settingLabel('broker_percent'), (day) => day.broker_percent),
  amountColumn(settingLabel('m_multiplier'), (day) => (day.method ? '' : day.m_multiplier)),
  textColumn(t('noteLabel'), (day) => day.note),
  textColumn(settingLabel('method'), methodOf),
  countColumn(settingLabel('max_steps'), (day) => Number(day.martingale_pattern)),
  summedCountColumn(t('sheet.tied'), (day) => trades(day, 'tie')),
  summedAmountColumn(t('sheet.cash'), (day) => day.cash),
  textColumn(t('sheet.account'), () => t('sheet.accountName', account)),
  textColumn(t('currencyLabel'), () => account.currency),
];

const tradeColumns = (account: TradingAccount): Column<TradeRow>[] => [
  dateColumn(t('dateLabel'), (trade) => trade.date),
  countColumn(t('sheet.session'), (trade) => trade.session),
  countColumn(t('sheet.step'), (trade) => trade.step),
  summedAmountColumn(t('sheet.stake'), (trade) => trade.stake ?? '0'),
  amountColumn(settingLabel('broker_percent'), (trade) => trade.broker_percent ?? ''),
  summedAmountColumn(t('sheet.result'), (trade) => trade.result),
  textColumn(t('sheet.outcome'), ({ outcome }) =>
    t('sheet.outcomeName', { outcome: outcome ?? '' }),
  ),
  summedCountColumn(t('sheet.breach'), (trade) => Number(trade.breach)),
  textColumn(t('sheet.time'), ({ mark }) => (mark.at ? new Date(mark.at).toISOString() : '')),
  textColumn(t('sheet.asset'), ({ mark }) => mark.asset ?? ''),
  textColumn(t('sheet.direction'), ({ mark: { direction } }) =>
    direction ? t('sheet.directionName', { direction }) : '',
  ),
  textColumn(t('currencyLabel'), () => account.currency),
];

/** Such as `so-tracker-month-2026-05.xlsx`. An account other than the first adds its own name. */
export function workbookName(period: Period, date: string, account: TradingAccount): string {
  const { from, to } = periodRange(period, date);
  const span = { Week: `${from}-to-${to}`, Month: from.slice(0, 7), Year: from.slice(0, 4) };
  const words = `${account.name} ${account.currency}`
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/gi);
  const whose = account.id === FIRST_ACCOUNT_ID ? [] : (words ?? []);
  return `${['so-tracker', ...whose, period, span[period]].join('-').toLowerCase()}.xlsx`;
}

/** A sheet of days with their notes, and a sheet of single trades. */
export async function sheetsOfDays(
  period: AsyncIterable<TrackerDay>,
  account: TradingAccount,
): Promise<Wording<Sheet[]>> {
  const days: DayRow[] = [];
  const rows: TradeRow[] = [];
  for await (const day of period) {
    const entries = entriesOf(day).filter((entry) => entry.outcome);
    const { marks, sessions: _sessions, ...figures } = day;
    days.push({
      ...figures,
      entries,
      cash: sumAmounts(marks.flatMap((mark) => mark.amount ?? [])),
    });
    if (rows.push(...entries.map((entry) => ({ ...entry, date: day.date }))) > MAX_ROWS) {
      throw invalid(() => ({ period: t('tooManyTrades') }));
    }
  }
  return () => [
    sheetOf(t('sheet.days'), dayColumns(account), days),
    sheetOf(t('sheet.trades'), tradeColumns(account), rows),
  ];
}
