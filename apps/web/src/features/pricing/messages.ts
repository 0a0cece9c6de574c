import { catalogue } from '@app/messages';

export const t = catalogue('web.pricing', {
  title: 'Simple, Transparent Pricing for Everyone',
  lead: 'Pay once for a set number of days. No plan renews by itself, so there is nothing to cancel.',
  leadWithPlan: 'Your access runs until {date}. Any plan you choose adds its days to that.',
  cancelledTitle: 'Checkout cancelled',
  cancelledText:
    'You left before paying, so nothing was charged. Choose a plan whenever you are ready.',
  cryptoTitle: 'Paying with crypto?',
  cryptoText:
    '<link>Contact support on the messaging app</link> and send a screenshot as proof of your payment. You will then be added to the signal channel.',
  beforeTitle: 'Before you buy',
  beforeText: '{warning} Payments are not refunded, so please <link>read the rules</link> first.',
});
