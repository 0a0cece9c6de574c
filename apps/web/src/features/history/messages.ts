import { catalogue } from '@app/messages';

export const t = catalogue('web.history', {
  title: 'History',
  period: 'Period',
  'period.name': '{period, select, Week {Week} Month {Month} other {Year}}',
  failed: 'Your history could not be loaded',
  waiting:
    '{count, plural, one {# change on this device is} other {# changes on this device are}} not in these figures yet.',
  calendar: 'Calendar',
  'calendar.about': 'Choose a day to open it in the tracker.',
});
