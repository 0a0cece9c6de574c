import { catalogue } from '@app/messages';

export const t = catalogue('claims', {
  waiting: 'Your payment is waiting to be checked',
  'waiting.text': '{amount} by {method}, for {plan}. There is no need to pay again.',
  refused: 'Your payment could not be confirmed',
  purchases: 'Purchases',
  'purchases.text': 'Your payments and their receipts, and the plans that are queued.',
  'purchases.open': 'See purchases',
  withCode: '{amount} {currency}',
  view: 'View',
  'status.waiting': 'Waiting',
  'status.approved': 'Approved',
  'status.refused': 'Refused',
  'status.withdrawn': 'Withdrawn',
});
