import { catalogue } from '@app/messages';

export const t = catalogue('kit.trade', {
  stake: 'Your stake',
  editStake: 'Edit stake',
  useSuggested: 'Back to the suggested stake, {stake}',
  payout: 'Payout',
  tie: 'Tie',
  exit: 'Exit',
  tradeOn: 'Trade on',
  more: 'More',
  'more.closed': 'Closed early',
  'more.forgotten': 'Add a forgotten trade',
  'more.deposit': 'Deposit',
  'more.withdrawal': 'Withdrawal',
  asset: 'Asset',
  assetHint: 'Asset (optional)',
  recentAssets: 'Recent assets',
  direction: 'Direction',
  up: 'Up',
  down: 'Down',
  overBalance: 'Stop: your balance of {balance} cannot cover a stake of {stake}.',
  fallsShort: 'A win at {payout}% no longer clears this session: it would end at {net}.',
});
