import { catalogue } from '@app/messages';

export const t = catalogue('web.home.lower', {
  riskTitle: 'See the worst case first',
  riskLead:
    'The tracker raises the stake after each loss. That makes small wins common and a large loss occasional, so every plan shows its full cost before you place a trade.',
  riskNote:
    'This is the example above, on a balance of {balance}. Change the win rate to see how much depends on it.',

  welcomeTitle: 'Watch the welcome',
  welcomeLead: 'An introduction to the programme, before you make an account.',
  welcomeVideo: 'Welcome video',

  faqTitle: 'Frequently asked questions',
  faqLead: 'If yours is not here, <link>ask us</link> before you buy.',

  closingTitle: 'Plan your first day',
  closingLead: 'The free trial opens every feature, and asks for no card.',
});
