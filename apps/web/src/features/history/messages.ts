import { catalogue } from '@app/messages';

export const t = catalogue('web.history', {
  title: 'History',
  period: 'Period',
  'period.name': '{period, select, Week {Week} Month {Month} other {Year}}',
  failed: 'Your history could not be loaded',
  waiting:
    '{count, plural, one {# change on this device is} other {# changes on this device are}} not in these figures yet.',
  calendar: 'Calendar',
  'calendar.about': 'Choose a day to open it in the tracker. A dot marks a note.',
  view: 'View',
  'view.name': '{view, select, trades {Trades} notes {Notes} other {Overview}}',
  summary: 'Weekly Summary',
  export: 'Export',
  import: 'Import',
  importHistory: 'Import a broker history',
  tables: 'Days by method and mode',
  tradesFailed: 'The trades could not be loaded',
  notesFailed: 'The notes could not be loaded',
  noteDate: 'Write a note on',
});
