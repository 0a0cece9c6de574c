import { catalogue } from '@app/messages';

export const t = catalogue('kit.marks', {
  title: 'Trades',
  hint: 'Tap one to correct it',
  empty: 'No trades yet. Each one is listed here, newest first.',
  earlier: 'Show {count, number} earlier',
  complete: 'Won',
  loss: 'Lost',
  tie: 'Tie',
  closed: 'Closed early',
  exit: 'Session exited',
  deposit: 'Deposit',
  withdrawal: 'Withdrawal',
  up: 'Up',
  down: 'Down',
  terms: '{stake} at {payout}%',
  signal: 'Signal',
  imported: 'Imported',
  breach: 'Breach',
  balanceAfter: 'Balance after',

  'twins.title': 'One trade, marked twice?',
  'twins.found':
    'Two devices each recorded {outcome, select, won {a win} lost {a loss} other {a tie}} with a stake of {stake}, at {first} and at {second}.',
  'twins.more': '{count, plural, one {# more pair follows} other {# more pairs follow}}.',
  'twins.keep': 'Keep both',
  'twins.remove': 'Remove the second',
});
