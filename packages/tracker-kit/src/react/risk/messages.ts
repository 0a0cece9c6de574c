import { catalogue } from '@app/messages';

export const t = catalogue('kit.risk', {
  title: 'Ladder and risk',
  'empty.title': 'What can this plan cost?',
  'empty.description':
    'Fill in the plan to see every stake of its ladder, and the chance of losing them all.',

  'odds.name': 'Odds of a day',
  'odds.heading': '100 days of this plan, at a {win}% win rate',
  'odds.target': 'Reach target',
  'odds.short': 'Fall short',
  'odds.stopped': 'Get stopped',
  'odds.stoppedMeans': 'Stopped: by the stop loss, or too low a balance.',
  'odds.endMean': 'avg {amount}',
  'odds.mean': 'Average day',
  'odds.worst': 'Worst day',
  'odds.exact': 'Exact, if trades are independent.',
  'odds.simulated': 'Simulated: ±{margin} points, average day ±{amount}.',
  'odds.waiting': 'Working out the odds…',
  'odds.no_plan': 'Fill in the plan to see its odds.',
  'odds.failed': 'The odds could not be worked out.',
  'odds.retry': 'Try again',

  'chance.under': 'under {percent}',
  'chance.over': 'over {percent}',

  'session.heading': 'One session',
  'session.headingPastStop': 'One session, if you ignore the stop loss',
  'session.ladder':
    'One lost ladder costs <b>{worst}</b>, or <b>{share}</b> of your opening balance. At a {win}% win rate that happens on <b>{day}</b> of days, and in <b>{week}</b> of six-day weeks.',
  'session.uncovered':
    'One lost ladder costs <b>{worst}</b>, or <b>{share}</b> of your opening balance. At a {win}% win rate, all the stakes that this balance covers are lost on <b>{day}</b> of days, and in <b>{week}</b> of six-day weeks.',
  'session.flat':
    'Each session is one stake of <b>{worst}</b>, or <b>{share}</b> of your opening balance. A loss is never chased.',
  'session.soros':
    '{trades, plural, one {One win makes} other {# wins in a row make}} <b>{gain}</b>. A loss ends the session, and costs at most <b>{worst}</b>, or <b>{share}</b> of your opening balance.',
  'session.masaniello':
    'Winning {wins} of {trades, plural, one {# trade} other {# trades}} makes about <b>{gain}</b>. A lost cycle costs at most its capital of <b>{worst}</b>, or <b>{share}</b> of your opening balance.',
  'session.recover':
    'These stakes are for a payout of {payout}%. A lower one raises them, and the cost of a lost ladder.',
  'session.assumptions':
    'Assumes independent trades, and each ladder played as far as the opening balance allows, whatever the stop loss.',
  'session.fewerCovered':
    "After today's losses, your balance covers only {covered} of the {steps} stakes.",
  'session.dearer': 'With the trades already placed, this session can lose {worst}.',
  'warning.ladder_exceeds_balance':
    'Your opening balance covers only {covered} of the {steps} stakes. The whole ladder needs {cost}.',
  'warning.multiplier_below_recovery':
    'At ×{multiplier}, a late win pays less than the first one, and may not cover the losses before it. This payout needs ×{needed}.',
  'warning.lot_below_minimum':
    'The first stake is under {least}, the least that many brokers accept.',

  'chart.name':
    '{method, select, soros {The run of wins} masaniello {The cycle, if every trade from here is lost} other {The ladder}}',
  'chart.stake': '{method, select, masaniello {Stake, while losing} other {Stake}}',
  'chart.total':
    '{method, select, soros {Total if won} masaniello {Cycle if lost} other {Total if lost}}',
  'chart.totalAloud':
    ', {method, select, soros {total if won} masaniello {cycle if lost} other {total if lost}} ',
  'chart.pastStop': ', past the stop loss',
  'chart.pastBalance': ', more than the balance',
  'chart.skipped': '{count, plural, one {# more stake} other {# more stakes}}',
  'chart.stopLoss': 'Stop loss in {amount}',
  'chart.balance': 'Balance {amount}',

  'win.label': 'Win rate',
  'win.range': 'Win rate must be between 0 and 100.',
  'win.breakEven': 'Break-even',
  'win.useOwn': 'Use my own: {rate} of {trades, plural, one {# trade} other {# trades}}',
  'win.own':
    'You have won {rate} of {trades, plural, one {# trade} other {# trades}}. Your true rate is likely {low} to {high} (95% interval).',
  'win.tooFew':
    'This rate is a guess. Your own is offered after {least} trades, and you have recorded {trades}.',
  'win.guess': 'This rate is a guess. Below break-even, every plan loses on average.',

  'details.open': 'All figures',
  'details.title': 'Risk in detail',
  'details.basis':
    'At a {win}% win rate. Assumes independent trades, and each ladder played as far as the opening balance allows, whatever the stop loss.',
  'details.worst': 'Worst case of a session',
  'details.worstHint': 'The whole ladder: {share} of the balance',
  'details.covered': 'Stakes covered',
  'details.coveredHint': 'By the opening balance. A win can pay for more',
  'details.coveredOf': '{covered} of {steps}',
  'details.lostToday': 'Lost ladder today',
  'details.lostInSixDays': 'Lost ladder in six days',
  'details.lostHint': 'Chance of at least one',
  'details.breakEven': 'Break-even win rate',
  'details.breakEvenHint': 'Below it, every ladder loses on average',
  'details.recovery': 'Recovery multiplier',
  'details.recoveryHint': 'Lets a late win pay like the first',
  'details.perSession': 'Expected a session',
  'details.perSessionHint': 'Average over many sessions',
  'details.perDay': 'Expected a day',
  'details.perDayHint': 'With every session played',
  'details.table': 'Each stake of the ladder',
  'details.step': 'Step',
  'details.stake': 'Stake',
  'details.ifWon': 'If won',
  'details.ifLost': 'If lost',

  'modes.open': 'Compare modes',
  'modes.description':
    'What a lost ladder costs, and its chance, for your balance, target, payout and multiplier. At a {win}% win rate. Assumes independent trades, and each ladder played as far as the opening balance allows, whatever the stop loss.',
  'modes.plainDescription': 'Your plan in each mode, at a {win}% win rate.',
});
