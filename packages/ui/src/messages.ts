import { catalogue } from '@app/messages';

export const t = catalogue('ui', {
  switchTheme: '{theme, select, dark {Switch to dark theme} other {Switch to light theme}}',
  language: 'Language',
  loading: 'Loading...',
  dismiss: 'Dismiss',
  notifications: 'Notifications',
  confirm: 'Confirm',
  closeDialog: 'Close dialog',
  accountMenu: 'Account menu for {name}',

  search: 'Search',
  noData: 'No data found.',
  scrollableTable: '{label}, scrollable',
  rowsPerPage: 'Rows per page',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  pageNumber: 'Page, of {last}',
  ofPages: 'of {last}',

  showPassword: 'Show password',
  hidePassword: 'Hide password',
  showSecret: 'Show {name}',
  hideSecret: 'Hide {name}',
});
