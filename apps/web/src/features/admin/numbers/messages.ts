import { catalogue } from '@app/messages';

export const t = catalogue('admin.numbers', {
  title: 'Numbers',
  description: 'By calendar month, in UTC. Point at a month, or tap it, to read its figure.',
  failure: 'The numbers could not be loaded',
  period: 'Period',
  months: 'Last {months, number} months',
  currency: 'Currency',
  soFar: '{month}, so far',
  now: 'Now',
  endOf: 'End of {month}',
  count: '{count, number}',
  percent: '{share, number, ::percent .#}',

  revenue: 'Revenue',
  'revenue.means':
    'Money received, less refunds and disputes on the day that it went back. Before Stripe’s fees.',
  'revenue.total': '{amount} in {months, number} months',
  seePayments: 'See the payments',
  byPlan: 'Revenue by plan',
  'byPlan.means': 'The period’s revenue, by the plan that was bought.',
  byMethod: 'Revenue by method',
  'byMethod.means': 'The period’s revenue, by how it was paid.',
  noRevenue: 'No payments in this period',

  members: 'Active members',
  'members.means':
    'Those with access at the end of the month, on a plan or on the trial. Banned members do not count.',
  'members.split': '{paid, number} on a plan, {trial, number} on trial',
  onPlan: 'Plan',
  onTrial: 'Trial',
  conversion: 'Trial conversion',
  'conversion.means':
    'Of the trials that began in the month, the share whose member has bought a plan since.',
  'conversion.of':
    '{of, plural, =0 {No trial began} one {{count, number} of # trial} other {{count, number} of # trials}}',
  renewal: 'Renewal',
  'renewal.means':
    'Of the plans that ended in the month, the share that another followed within 7 days.',
  'renewal.of':
    '{of, plural, =0 {No plan ended} one {{count, number} of # plan} other {{count, number} of # plans}}',
  churn: 'Churn',
  'churn.means': 'Of the members on a plan as the month began, the share with none at its end.',
  'churn.of':
    '{of, plural, =0 {Nobody was on a plan} one {{count, number} of # member} other {{count, number} of # members}}',
});
