import { catalogue } from '@app/messages';

export const t = catalogue('web.plans', {
  noPrice: 'N/A',
  period: '{days, plural, one {# day} other {# days}}',
  validity: '{days, plural, one {# Day} other {# Days}}',
  trialUsed: 'Trial already used',
  plansFailed: 'The plans could not be loaded',
  noPlans: 'No plans found',
  checkoutCreated: 'Checkout created successfully',
  checkoutFailed: 'Something went wrong!',

  pickerTitle: 'Choose Your Plan',
  pickerLead: 'Every plan opens the tracker and the tutorials. None renews by itself.',
  requiredTitle: 'Your plan is not active',
  requiredText: 'Choose a plan to open this page. Any days you have recorded are kept.',
  choosePlan: 'Choose a plan',

  renew: 'Renew',
  ending: 'Your plan ends on {date}. New days are added after those you have left.',
  ended: 'Your plan ended on {date}. Your record is kept.',
  endingShort: '{days, plural, =1 {Your plan ends within a day} other {Your plan ends in # days}}',
  endedShort: 'Your plan has ended',
});
