import { catalogue } from '@app/messages';

export const t = catalogue('web.pricing', {
  title: 'Simple, Transparent Pricing for Everyone',
  lead: 'Each plan gives full access for a set number of days, and says whether it renews.',
  leadWithRenewal:
    'Your {plan} plan renews on {date}. You can change the card or cancel in Profile.',
  chosenTitle: 'Your chosen plan',
  carryOn:
    '{step, select, signUp {Sign up to continue} trial {Start the free trial} other {Continue to payment}}',
  planFailed: 'The plan could not be loaded',
  notOnSale: 'This plan is not on sale. Close this to see the plans that are.',
  leadWithPlan: 'Your access runs until {date}. Any plan you choose adds its days to that.',
  cancelledTitle: 'Checkout cancelled',
  cancelledText:
    'You left before paying, so nothing was charged. Choose a plan whenever you are ready.',
  cryptoTitle: 'Paying with crypto?',
  unlistedTitle: 'Paying with a coin that is not listed?',
  cryptoText:
    '<link>Contact support on the messaging app</link> and send a screenshot as proof of your payment. You will then be added to the signal channel.',
});
