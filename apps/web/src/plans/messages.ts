import { catalogue } from '@app/messages';

export const t = catalogue('web.plans', {
  noPrice: 'N/A',
  period: '{days, plural, one {# day} other {# days}}',
  validity: '{days, plural, one {# Day} other {# Days}}',
  renewalDue: 'Renewal due',
  onceTerms: 'One payment. It does not renew.',
  renewalTerms:
    '{price} now, then {days, plural, one {every day} other {every # days}} until you cancel. Cancel in Profile at any time.',
  laterRenewalTerms:
    'Nothing now. {price} on {date}, then {days, plural, one {every day} other {every # days}} until you cancel. Cancel in Profile at any time.',
  planChanged:
    'This plan has just changed. It was {price} {renews, select, true {every} other {for}} {days, plural, one {# day} other {# days}}. Choose again to accept its new price and terms.',
  waitForClearing: 'A payment is clearing',
  alreadyRenewing: 'You already subscribe',
  beforeTitle: 'Before you buy',
  beforeText: '{warning} Payments are not refunded, so please <link>read the rules</link> first.',
  clearingTitle: 'Your payment is clearing',
  clearingText:
    'Your payment for {plan} can take a few days. There is no need to pay again: the plan is added as soon as it clears, and we mail you either way.',
  understood: 'Got it',
  support: 'Contact support',
  welcomeTitle: 'Welcome',
  welcomeText: 'Choose a plan to open the tracker, the signals and the tutorials.',
  unpaidText: 'This page opens again as soon as it is paid. Any days you have recorded are kept.',
  payRenewal: 'Pay or change card',
  thenPlan: 'Then {plan}',
  planThenNext: '{plan}, then {next}',
  nextCharge: 'Next payment',
  renewalState:
    '{status, select, renewing {{price} {days, plural, one {every day} other {every # days}}} failed {The last charge failed} needs_action {Your bank needs you to confirm it} other {Cancelled}}',
  manage:
    '{status, select, renewing {Change card or cancel} cancelled {Resume or see invoices} other {Pay or change card}}',
  trialUsed: 'Trial already used',
  plansFailed: 'The plans could not be loaded',
  noPlans: 'No plans found',
  checkoutCreated: 'Checkout created successfully',
  checkoutFailed: 'Something went wrong!',

  pickerTitle: 'Choose Your Plan',
  pickerLead: 'Every plan opens the tracker and the tutorials.',
  requiredTitle: 'Your plan is not active',
  requiredText: 'Choose a plan to open this page. Any days you have recorded are kept.',
  choosePlan: 'Choose a plan',

  unpaidTitle: 'Your renewal is not paid',
  unpaidOrOther:
    'Pay it to open {plan} again. If you want another plan, cancel this one first, or your card may be charged for both.',
  claimText: 'This page opens by itself once your payment is approved.',
  noCardTitle: 'No card?',
  noCardText: 'We also take {methods}. You pay for one period, and nothing renews.',
  payAnotherWay: 'Pay another way',
});
