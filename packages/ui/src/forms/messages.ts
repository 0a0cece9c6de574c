import { catalogue } from '@app/messages';

export const t = catalogue('ui.forms', {
  copy: 'Copy',
  copied: 'Copied',
  selected: 'This browser would not copy it. It is selected, so that you can.',
  download: 'Download',
  'calendar.previous': 'Go to the Previous Month',
  'calendar.next': 'Go to the Next Month',
  'calendar.day':
    '{state, select, today {Today, {date}} selected {{date}, selected} both {Today, {date}, selected} other {{date}}}',
  selectDate: 'Select a date',
  loadingCalendar: 'Loading calendar',
  calendarFailed: 'The calendar could not be loaded. Check your connection, then reload the page.',
});
