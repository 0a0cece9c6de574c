import { catalogue } from '@app/messages';

export const t = catalogue('server.numbers', {
  searchLabel: 'Search',
  notDate: '{label} must be a date such as 2026-05-18.',
  backwards: 'The last day cannot be before the first.',
  payments: 'The payments.',
  numbers: 'The numbers.',
  purchases: 'Your purchases.',

  'method.card': 'Card',
  'method.subscription': 'Subscription',
  'method.manual': 'Entered by staff',
  'plan.manual': 'Days added by staff',

  sheet: 'Payments',
  dateColumn: 'Date (UTC)',
  timeColumn: 'Time (UTC)',
  nameColumn: 'Name',
  emailColumn: 'Email',
  kindColumn: 'Type',
  planColumn: 'Plan',
  methodColumn: 'Method',
  referenceColumn: 'Reference',
  amountColumn: 'Amount ({currency})',
  deleted: 'Deleted account',
  kind: '{kind, select, payment {Payment} renewal {Renewal} refund {Refund or dispute} recovered {Recovered} other {Taken back}}',
});
