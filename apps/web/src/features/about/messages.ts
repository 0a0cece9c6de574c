import { catalogue } from '@app/messages';

export const t = catalogue('web.about', {
  title: 'Who We Are',
  description: 'A signal programme for traders who would rather follow a plan than a feeling.',
  programme:
    'We run a signal programme for people who trade short-term markets, from their first week to their tenth year. It has three parts: signals in a private channel, video lessons, and a tracker that turns a balance and a target into a plan for the day.',
  mission:
    'Our mission is to make trading a matter of procedure. The costliest decisions are often made in the minute after a loss, so we help you make them earlier: how much to stake, how many times to try, and when to stop.',
  signals:
    'A signal is a suggestion, and some signals lose. We send them for one broker at a time, so that everyone is looking at the same prices. Whether to follow one is always your decision.',
  tracker:
    'The tracker does the arithmetic that is hard to do under pressure. It works out each stake to the cent, records what happened, and warns you before a stake would pass your stop loss or your balance.',
  cost: 'It also shows what the method costs. Raising the stake after a loss makes small wins frequent and large losses occasional, and it does not change the odds of any trade. You see the price of a losing run before you begin.',
  lessons:
    'The lessons start from the beginning: setting up a broker account, planning a day, and two demonstrations from the first stake to the last. Watch them in any order, as often as you like.',
  money:
    'We never hold your trading money and never place a trade for you. Your funds stay with your broker. You pay us for a set number of days, and nothing renews unless you choose it.',
  risk: 'Trading is not an income, and it does not suit everyone. Stake only what you can afford to lose, check that it is allowed where you live, and ask us anything before you pay. Support answers seven days a week.',
  askTitle: 'Have a question?',
  askText: 'Ask before you buy. Support answers seven days a week.',
  getInTouch: 'Get in Touch',
});
