import { catalogue } from '@app/messages';

export const t = catalogue('web.plans.notice', {
  renew: 'Renew',
  seeRenewal: 'Fix it',
  ending:
    'Your plan ends on {date}. It runs until {time} that day, and new days are added after that.',
  ended: 'Your plan ended on {date}. It ran until {time} that day, and your record is kept.',
  unpaid: 'Your renewal is not paid. Until it is, your access ends on {date} at {time}.',
  clearing: 'Your payment is clearing. Its days are added as soon as it arrives.',
  clearingShort: 'Your payment is clearing',
  unpaidShort: 'Your renewal is not paid',
  endingShort: '{days, plural, =1 {Your plan ends within a day} other {Your plan ends in # days}}',
  endedShort: 'Your plan has ended',
});
