import { catalogue } from '@app/messages';

export const t = catalogue('kit.history', {
  weekday:
    '{day, select, Sunday {Sunday} Monday {Monday} Tuesday {Tuesday} Wednesday {Wednesday} Thursday {Thursday} Friday {Friday} other {Saturday}}',
  'weekday.short':
    '{day, select, Sunday {Sun} Monday {Mon} Tuesday {Tue} Wednesday {Wed} Thursday {Thu} Friday {Fri} other {Sat}}',
  'weekday.narrow':
    '{day, select, Sunday {S} Monday {M} Tuesday {T} Wednesday {W} Thursday {T} Friday {F} other {S}}',
  previous: '{period, select, Week {Previous week} Month {Previous month} other {Previous year}}',
  next: '{period, select, Week {Next week} Month {Next month} other {Next year}}',

  statistics: 'Statistics',
  netProfit: 'Net profit',
  'netProfit.over':
    '{days, plural, one {# day} other {# days}}, {trades, plural, one {# trade} other {# trades}}',
  days: 'Days',
  trades: 'Trades',
  winRate: 'Win rate',
  'winRate.none': 'No trades yet',
  'winRate.below': 'Below break-even, {percent}',
  'winRate.meets': 'Meets break-even, {percent}',
  breakEven: 'Break-even',
  losingRun: 'Longest losing run',
  'losingRun.means': 'Trades in a row',
  worstDay: 'Worst day',
  deepest: 'Deepest drawdown',
  'deepest.means': "From a day's close",
  stopLossBreaches: 'Stop-loss breaches',
  'stopLossBreaches.means': 'Trades against it',
  breaches: 'Breaches',

  'mode.title': 'By mode',
  'mode.table': 'Statistics by mode',
  'mode.column': 'Mode',
  'method.title': 'By method',
  'method.about': 'A day counts under the plan that it ended with. Ties are not counted as trades.',
  'method.table': 'Statistics by method',
  'method.column': 'Method',

  curve: 'Cumulative profit',
  'curve.about': 'Trading results only. A changed opening balance is not profit.',
  'curve.byDay': 'Cumulative profit by day',
  'curve.point': '{date}: result {result}, cumulative {cumulative}, drawdown {drawdown}',
  'curve.empty': 'No days in this period',
  'curve.emptyWhy': 'The curve starts with the first day you plan.',
  showChart: 'Show chart',
  showTable: 'Show table',
  day: 'Day',
  result: 'Result',
  itsResult: 'Its result',
  cumulative: 'Cumulative',
  drawdown: 'Drawdown',
  start: 'Start',

  'calendar.day': '{weekday} {date}: {result}',
  'calendar.noPlan': '{weekday} {date}: no plan',
  'calendar.noDays': 'No days',

  week: 'Days of the week',
  'week.profit': 'Profit of the week',
  'week.sessions': '{completed, number} completed, {exited, number} exited',
  'week.noPlan': 'No plan',
  total: 'Total',
  profit: 'Profit',
  balance: 'Balance',
  completed: 'Completed',
  exited: 'Exited',
});
