import { catalogue } from '@app/messages';

export const t = catalogue('claims.pay', {
  title: 'Pay another way',
  description: 'Send the money yourself, then give us its reference. A person checks each one.',
  failure: 'The ways to pay could not be loaded',
  none: 'There is no other way to pay at the moment',
  'none.text': 'Choose a plan to pay by card, or write to us.',
  seePlans: 'See the plans',

  planStep: '1. Choose a plan',
  plan: 'Plan',
  'plan.placeholder': 'Choose a plan',
  amount: 'Amount to send',
  terms:
    '{days, plural, one {# day} other {# days}} of access. One payment, which does not renew. This price is held until {moment}.',
  retry: 'Retry',

  payStep: '2. Send the money',
  method: 'Pay by',
  'method.placeholder': 'Choose a way to pay',
  'method.gone':
    'The way to pay that you chose is no longer offered, so send nothing to it. If you have already paid, send the reference below.',

  referenceStep: '3. Tell us its reference',
  reference: 'Reference',
  'reference.hint': 'The transaction id, or the number on your receipt.',
  'reference.required': 'Enter the reference of your payment.',
  send: 'Send reference',
  unconfirmed: 'We could not tell whether it was sent. Check your connection, and send it again.',

  'waiting.title': 'Your payment is waiting to be checked',
  'waiting.text':
    'Your days are added once it is approved, and we e-mail you either way. There is no need to pay again.',
  'approved.title': 'Your payment was approved',
  'approved.text': 'The days were added to your account.',
  'refused.title': 'Your payment could not be confirmed',
  'withdrawn.title': 'You withdrew this reference',
  'withdrawn.text': 'If you have paid, send the right reference.',
  details: 'What you sent',
  sentAmount: 'Amount',
  sentMethod: 'Method',
  sentAt: 'Sent',
  openTracker: 'Open the tracker',
  sendAgain: 'Send a reference',
  another: 'Make another payment',
  withdraw: 'Withdraw',
  'withdraw.question': 'Withdraw this reference?',
  'withdraw.text':
    'Nobody will check it, and no money comes back to you. Do this if you sent the wrong one.',
  keep: 'Keep it',
});
