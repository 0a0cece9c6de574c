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
  moneyQuestion: 'Will I make money?',
  moneyAnswer:
    'Nobody can promise that, and we do not. Signals can be wrong, and a run of losses can take your whole balance. The tracker shows what such a run would cost, but it cannot improve the odds of a trade.',
  signalsQuestion: 'How do signals reach me, and how often?',
  signalsAnswer:
    'Through a private channel in a messaging app, almost every minute. You do not need to follow them all: take as many as your plan for the day calls for.',
  brokersQuestion: 'Which brokers are supported?',
  brokersAnswer: 'For now, signals are sent for one broker only. Ask support which.',
  brokersNamed: 'We support {brokers}. For now, signals are sent for {first} only.',
  automaticQuestion: 'Does the tracker trade for me?',
  automaticAnswer:
    'No. It has no connection to your broker and never holds your money. It tells you the next stake, you place the trade, and you mark the result.',
  beginnerQuestion: 'I am a beginner. Where do I start?',
  beginnerAnswer:
    'With the tutorials: they cover setting up a broker and using the tracker, with two demonstrations. Practise on a demo account before you stake real money, and check that this kind of trading is allowed where you live.',
  payingQuestion: 'How do I pay, and does a plan renew?',
  payingAnswer:
    'Pay once by card for a set number of days. Nothing renews by itself, and buying early adds to the days you have left. To pay with crypto, contact support on the messaging app and send a screenshot of the payment.',
  helpQuestion: 'How do I get help?',
  helpAnswer: 'Support answers seven days a week, in the messaging group and by e-mail.',

  closingTitle: 'Plan your first day',
  closingLead: 'The free trial opens every feature, and asks for no card.',
});
