import { catalogue } from '@app/messages';

export const t = catalogue('kit.signalRecord', {
  figures: 'The record in figures',
  firstEntry: 'First-entry win rate',
  counts:
    '{wins, number} won, {losses, number} lost and {ties, number} tied, of {signals, plural, one {# signal} other {# signals}}',
  breakEven: 'Break-even {percent}',
  interval: '95% interval {low} to {high}',
  'verdict.above':
    'The whole interval is above break-even. Past results promise nothing about the next ones.',
  'verdict.below':
    'The whole interval is below break-even: at these payouts, these signals lose money.',
  'verdict.unsure':
    'Break-even is inside the interval, so this record does not yet show whether the signals make or lose money.',
  'verdict.none': 'No signal has been won or lost yet.',
  flat: 'Flat-stake result',
  flatHint: 'From staking {stake} on every first entry',
  galeRate: 'Win rate with gales',
  galeRateHint: 'With two gales, a coin scores {percent}',
  galeNet: 'Result with gales',
  galeNetHint: 'From staking {stake}, doubled at each gale',
  unsettled: 'With no result',
  unsettledHint: 'Counted as lost',
  withdrawn: 'Withdrawn',
  withdrawnHint: 'Before the entry: listed, not counted',

  breakdown: 'Breakdown',
  breakdownAbout:
    'Months and hours are in UTC. A row of few signals says little: see how wide its interval is.',
  by: 'Break down by',
  by_month: 'Month',
  by_asset: 'Asset',
  by_hour: 'Hour',
  signals: '{count, plural, one {# signal} other {# signals}}',
  rowInterval: '{low} to {high}',
  rowFlat: 'Flat stake',
  rowGales: 'With gales',
  rowFirst: 'First entry',

  chain: 'Check of the chain',
  checking: 'Checking in your browser',
  progress: '{checked, number} of {total, number} events',
  whole:
    '{count, plural, =0 {The chain has no events yet} one {Your browser checked # event} other {Your browser checked all # events}}',
  wholeAbout: 'Each follows the one before, and the figures on this page are the chain’s own.',
  secret: '{count, plural, one {# event is} other {# events are}} sealed until the signal is over.',
  since:
    'It still holds the {count, plural, one {event} other {# events}} that this browser saw before.',
  head: 'Latest hash',
  broken: 'The check failed',
  'fault.missing': 'Event {position} is missing.',
  'fault.unlinked': 'Event {position} does not follow the one before it.',
  'fault.altered': 'Event {position} was changed after it was written.',
  'fault.withheld': 'Event {position} is still hidden, long after its signal must have ended.',
  'fault.cut':
    'The chain is shorter than when this browser last checked it: it stops before event {position}.',
  'fault.rewritten': 'Event {position} is not the one that this browser saw before.',
  'fault.figures': 'The chain is whole, but the figures on this page do not match it.',
  doNotRely: 'Do not rely on this record until the operator explains why.',
  forget: 'Forget the earlier check',
  unreached: 'The chain could not be fetched, so nothing has been checked.',
  insecure: 'A browser can check the chain only over https, so nothing has been checked.',
  retry: 'Check again',
  proves:
    'Every signal, result and correction is hashed together with the event before it, and each Telegram post carries the start of its hash. So the site cannot rewrite its past unnoticed. That is all the chain proves: results are the operator’s word, and are not checked against prices.',
  outside: 'To check from outside, run <code>so-tracker verify {url}</code>',
});
