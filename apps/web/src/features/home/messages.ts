import { catalogue } from '@app/messages';

export const t = catalogue('web.home', {
  plainHeadline: 'Trade to a plan',
  lead: 'Trading signals, video lessons and a session tracker that sizes each stake, records every win and loss, and tells you when to stop.',
  getStarted: 'Get started',
  seePricing: 'See pricing',
});
