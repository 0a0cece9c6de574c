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

type DayRow = Omit<TrackerDay, 'marks' | 'sessions' | 'session_statuses' | 'earlier_plans'> &
  Record<NonNullable<Entry['outcome']> | SessionStatus, number> & { cash: string };
type TradeRow = Entry & { date: string };

function methodOf({ method, martingale_pattern }: DayRow): string {
  return t('sheet.methodName', { method: method ?? 'ladder', steps: Number(martingale_pattern) });
}

/** New columns go last, so that a formula written against an earlier export still holds. */
const dayColumns = (account: TradingAccount): Column<DayRow>[] => [
  dateColumn(t('dateLabel'), (day) => day.date),
  textColumn(t('sheet.day'), ({ day }) => t('sheet.weekday', { day })),
  textColumn(settingLabel('mode'), (day) => day.mode),
  amountColumn(settingLabel('init_balance'), (day) => day.init_balance),
  summedAmountColumn(t('sheet.profit'), (day) => day.profit),
  amountColumn(t('sheet.balance'), (day) => day.current_balance),
  amountColumn(t('sheet.growth'), (day) => day.fg_percent),
  summedCountColumn(t('sheet.sessions'), (day) => day.total_sessions),
  summedCountColumn(t('sheet.completed'), (day) => day.completed),
  summedCountColumn(t('sheet.exited'), (day) => day.exited),
  summedCountColumn(t('sheet.won'), (day) => day.won),
  summedCountColumn(t('sheet.lost'), (day) => day.lost),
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
  summedCountColumn(t('sheet.tied'), (day) => day.tie),
  summedAmountColumn(t('sheet.cash'), (day) => day.cash),
  textColumn(t('sheet.account'), () => t('sheet.accountName', account)),
  textColumn(t('currencyLabel'), () => account.currency),
];

function tradeColumns(account: TradingAccount): Column<TradeRow>[] {
  // Worded once, and not for each of a million rows.
  const outcomeName = (outcome: string): string => t('sheet.outcomeName', { outcome });
  const directionName = (direction: string): string => t('sheet.directionName', { direction });
  const outcomes = { won: outcomeName('won'), lost: outcomeName('lost'), tie: outcomeName('tie') };
  const directions = { up: directionName('up'), down: directionName('down') };
  const accountName = t('sheet.accountName', account);
  return [
    dateColumn(t('dateLabel'), (trade) => trade.date),
    countColumn(t('sheet.session'), (trade) => trade.session),
    countColumn(t('sheet.step'), (trade) => trade.step),
    summedAmountColumn(t('sheet.stake'), (trade) => trade.stake ?? '0'),
    amountColumn(settingLabel('broker_percent'), ({ mark, broker_percent }) =>
      mark.payout_estimated ? '' : (broker_percent ?? ''),
    ),
    summedAmountColumn(t('sheet.result'), (trade) => trade.result),
    textColumn(t('sheet.outcome'), ({ outcome }) => outcomes[outcome ?? 'tie']),
    summedCountColumn(t('sheet.breach'), (trade) => Number(trade.breach)),
    textColumn(t('sheet.time'), ({ mark }) => (mark.at ? new Date(mark.at).toISOString() : '')),
    textColumn(t('sheet.asset'), ({ mark }) => mark.asset ?? ''),
    textColumn(t('sheet.direction'), ({ mark: { direction } }) =>
      direction ? directions[direction] : '',
    ),
    textColumn(t('currencyLabel'), () => account.currency),
    textColumn(t('sheet.account'), () => accountName),
  ];
}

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

function dayRowOf(day: TrackerDay, trades: Entry[]): DayRow {
  const { marks, sessions: _sessions, session_statuses, earlier_plans: _plans, ...figures } = day;
  const counts = { won: 0, lost: 0, tie: 0, completed: 0, exited: 0 };
  for (const { outcome } of trades) if (outcome) counts[outcome] += 1;
  for (const status of session_statuses) counts[status] += 1;
  return { ...figures, ...counts, cash: sumAmounts(marks.flatMap((mark) => mark.amount ?? [])) };
}

/**
 * A sheet of days with their notes, and a sheet of single trades. Both come from one reading of each
 * day, so they agree even if the trader marks while the file is written.
 */
export function sheetsOfDays(period: AsyncIterable<TrackerDay>, account: TradingAccount): Sheet[] {
  const days: DayRow[] = [];
  async function* tradesByDay(): AsyncGenerator<TradeRow[]> {
    for await (const day of period) {
      const trades = entriesOf(day).filter((entry) => entry.outcome);
      days.push(dayRowOf(day, trades));
      yield trades.map((entry) => Object.assign(entry, { date: day.date }));
    }
  }
  return [
    sheetOf(t('sheet.days'), dayColumns(account), [days]),
    sheetOf(t('sheet.trades'), tradeColumns(account), tradesByDay()),
  ];
}
