import { catalogue } from '@app/messages';

export const t = catalogue('kit.day', {
  title: 'Session Tracker',
  nextStake: 'Next stake',
  dayResult: 'Result of the day',
  played: '{count, plural, one {# session} other {# sessions}} played',
  position:
    'Session {session} of {sessions}, {method, select, flat {flat stake} soros {win {step} of {steps} in a row} masaniello {trade {step} of {steps}, {wins, plural, one {# win} other {# wins}} to go} other {stake {step} of {steps}}}',
  positionExtra:
    'Extra session {session}, {method, select, flat {flat stake} soros {win {step} of {steps} in a row} masaniello {trade {step} of {steps}, {wins, plural, one {# win} other {# wins}} to go} other {stake {step} of {steps}}}',
  copy: 'Copy next stake',
  copied: 'Copied {stake}',
  copyRefused: 'This browser did not allow copying.',

  complete: 'Mark Complete',
  loss: 'Lost Trade',
  exit: 'Exit Session',
  undo: 'Undo',
  shortcuts: 'Keyboard shortcuts',
  winPayout: 'Payout of this win',
  payoutRange: 'The payout must be between {least} and {most}.',
  thePayout: 'The payout',

  'ask.stop_loss': 'This trade risks your stop loss',
  'ask.balance': 'This stake is more than your balance',
  'ask.breach':
    "{warning} If you have already placed it, record it so that your figures match the broker's. It counts as a breach.",
  'ask.anyway':
    "{warning} If you have already placed it, record it so that your figures match the broker's.",
  'ask.record':
    '{type, select, loss {Record the loss} tie {Record the tie} other {Record the win}}',
  'ask.cancel': "Don't record",

  'balance.region': 'Balance and progress',
  'balance.balance': 'Balance',
  'balance.opened': 'Opened at {amount}',
  'balance.profit': 'Profit',
  'balance.fg': 'FG%',
  'balance.fgMeaning': 'Gain on opening',
  'balance.won': 'Trades won',
  'balance.lost': 'Trades lost',
  'balance.breaches': '{count, plural, one {# stop-loss breach} other {# stop-loss breaches}}',
  'balance.toTarget': 'To target',
  'balance.toStopLoss': 'To stop loss',
  'balance.progress': '{part} of {whole}',
  'balance.noStopLoss': 'None set',
  'balance.room': '{amount} left to the stop loss',
  'balance.past': '{amount} past the stop loss',

  'strip.slot':
    'Session {number}: {state, select, completed {completed} exited {exited} current {current} other {pending}}',
  'strip.tally': '{completed} completed, {exited} exited, {pending} pending',
  'strip.label': 'Sessions: {completed} completed, {exited} exited, {pending} pending',

  'sessions.title': 'Sessions',
  'sessions.table': 'Sessions of the day',
  'sessions.earlier': 'Show {count, plural, one {# earlier session} other {# earlier sessions}}',
  'sessions.empty': 'No sessions yet',
  'sessions.emptyHint': 'Each one is listed here with its stakes and its result.',
  'sessions.number': 'No.',
  'sessions.status': 'Status',
  'sessions.stakes': 'Stakes placed',
  'sessions.result': 'Result',
  'sessions.balance': 'Balance after',
  'sessions.completed': 'Completed',
  'sessions.exited': 'Exited',
  'sessions.open': 'In play',
  'sessions.noStakes': 'None',
  'sessions.won': 'won',
  'sessions.lost': 'lost',
  'sessions.breach': '(breach)',
});
