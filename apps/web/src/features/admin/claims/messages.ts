import { catalogue } from '@app/messages';

export const t = catalogue('admin.claims', {
  title: 'Claims',
  description:
    'Payments that buyers say they made by hand. Find each in your wallet or bank before you approve it.',
  failure: 'The claims could not be loaded',
  toCheck: '{count, plural, one {# payment} other {# payments}} to check',
  search: 'Search buyer or reference',
  filter: 'Show',
  total: '{total, plural, one {# claim} other {# claims}}',
  'filter.waiting': 'Waiting',
  'filter.approved': 'Approved',
  'filter.refused': 'Refused',
  'filter.withdrawn': 'Withdrawn',
  'filter.all': 'All claims',
  'empty.waiting': 'Nothing is waiting',
  'empty.other': 'No claims match',
  'empty.text': 'A claim arrives here when a buyer sends the reference of a payment.',
  buyer: 'Buyer',
  deleted: 'Deleted account',
  banned: 'Banned',
  plan: 'Plan',
  'plan.days': '{days, plural, one {# day} other {# days}}',
  amount: 'Amount',
  reference: 'Reference',
  'reference.sent': '{method}, {moment}',
  status: 'Status',

  approve: 'Approve',
  'approve.named': 'Approve the payment of {email}',
  'approve.question': 'Has {amount} arrived by {method}?',
  'approve.text':
    '{email} gets {days, plural, one {# day} other {# days}} of {plan}, and a receipt.',
  received: 'Amount received',
  'received.hint': 'Counts as revenue. Change it if less arrived: the days stay the same.',
  refuse: 'Refuse',
  'refuse.named': 'Refuse the payment of {email}',
  'refuse.question': 'Refuse this payment?',
  'refuse.text': '{email} gets no days, and can send a reference again.',
  reason: 'Reason',
  'reason.hint': 'The buyer reads this, on the site and by e-mail.',
  'reason.required': 'Reason is required.',

  methods: 'Payment methods',
  'methods.description':
    'Ways to pay by hand, such as USDT, PIX or a bank transfer. Buyers see them in this order.',
  'methods.failure': 'The payment methods could not be loaded',
  'methods.empty': 'No payment methods yet',
  'methods.hint':
    'Add one, and buyers can pay you directly and send the reference for you to check.',
  add: 'Add method',
  edit: 'Edit method',
  name: 'Name',
  'name.hint': 'Such as USDT (TRC-20) or PIX.',
  instructions: 'Instructions',
  'instructions.hint':
    'Say which network or bank to use, the exchange rate, and how soon you check.',
  address: 'Address',
  'address.hint':
    'A wallet address, a PIX code or an account number. Its QR code holds exactly this text.',
  remove: 'Remove',
  'remove.question': 'Remove “{name}”?',
  'remove.text':
    'Buyers can no longer choose it. Its claims and its revenue stay, and someone who has just paid can still send their reference.',
  cancel: 'Cancel',
});
