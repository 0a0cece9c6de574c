import { catalogue } from '@app/messages';

// The English is what the first release stored, letter for letter: that is how an unedited text is known.
export const t = catalogue('server.billing.default-plans', {
  'name.trial': 'Free Trial',
  'name.monthly': 'Monthly',
  'name.twoMonths': '2 Months',
  'name.threeMonths': '3 Months',
  'name.movedIn': 'Membership',
  'description.trial': 'Try all features free for 7 days. Limited-time offer!',
  'description.monthly': 'Full access for 30 days. One payment, no automatic renewal.',
  'description.twoMonths': 'Full access for 60 days, at a discount.',
  'description.threeMonths': 'Full access for 90 days, with premium support.',
  'feature.tracker': '{site} Tracker',
  'feature.brokerSetup': 'Broker Setup (Video)',
  'feature.tutorial': '{site} Tracker Software Tutorial',
  'feature.firstDemonstration': 'Demonstration #1',
  'feature.secondDemonstration': 'Demonstration #2',
  'feature.channel': 'Signal Channel Access',
});
