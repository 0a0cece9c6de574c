import { catalogue } from '@app/messages';

export const t = catalogue('web.home.lower', {
  featuresTitle: 'Our Features',
  featuresLead:
    'Signals suggest what to trade. The tracker says how much to stake, and when to stop.',
  toolsTitle: 'Automated Trading Tools',
  toolsText:
    'Enter a balance, a target and a payout. The tracker works out every stake to the cent, and you place the trade.',
  toolsPoint1: 'Five money-management modes',
  toolsPoint2: 'One tap to record a result',
  toolsPoint3: 'Export to a spreadsheet',
  signalsTitle: 'Smart Signal Insights',
  signalsText:
    'Signals reach a private channel almost every minute, and video lessons show how to use them.',
  signalsPoint1: 'Broker setup on video',
  signalsPoint2: 'Two full demonstrations',
  signalsPoint3: 'Support seven days a week',
  disciplineTitle: 'Discipline-Driven Trading System',
  disciplineText:
    'Set your limits while you are calm. The tracker tells you when the day is done, whether it went well or badly.',
  disciplinePoint1: 'A target for each day',
  disciplinePoint2: 'A warning before your stop loss',
  disciplinePoint3: 'Losses recorded in full',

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
