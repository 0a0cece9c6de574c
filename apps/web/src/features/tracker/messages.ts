import { catalogue } from '@app/messages';

export const t = catalogue('web.tracker', {
  title: '{name} Tracker',
  importedDay:
    'An import made this day, so its sessions, target and stop loss come from a plan that you did not trade by.',
  day: 'Day',
  dayPlaceholder: 'Select a Day',
  weekday:
    '{day, select, Sunday {Sunday} Monday {Monday} Tuesday {Tuesday} Wednesday {Wednesday} Thursday {Thursday} Friday {Friday} other {Saturday}}',
  shortDate:
    '{day, select, Sunday {Sun} Monday {Mon} Tuesday {Tue} Wednesday {Wed} Thursday {Thu} Friday {Fri} other {Sat}} {date}',
  date: 'Date',
  datePlaceholder: 'Select Your Date',
  fullScreen: 'Full screen',
  exitFullScreen: 'Exit full screen',

  notToday: 'This is not today.',
  goToToday: 'Go to today',
  stillOpen: 'A session of {date} is still open.',
  continueIt: 'Continue it',
  ahead: 'This day has not begun',
  aheadHint: 'Its plan is ready. Trades can be marked from {date}.',
  detailsMissing:
    'The plan and the list of trades could not be loaded. Check your connection, then reload the page.',

  reports: 'Reports',
  exportPeriod: 'Export period',
  'period.Week': 'Week',
  'period.Month': 'Month',
  'period.Year': 'Year',
  export: 'Export',
  exporting: 'Exporting...',
  summary: 'Weekly Summary',
});
