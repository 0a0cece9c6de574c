import { catalogue } from '@app/messages';

export const t = catalogue('ui.display', {
  videoFailed: 'This video could not be loaded.',
  choosePlan: 'Choose',
  processing: 'Processing...',
  popularPlan: 'HOT SALE',
  freeTrial: '{days, plural, one {FREE # Day Trial} other {FREE # Days Trial}}',
  freeDays: '{days, plural, one {FREE # Day} other {FREE # Days}}',
  perPeriod: ' / {period}',
  fewerFeatures: 'Show less',
  moreFeatures: '+{count, number} more',
});
