import { catalogue } from '@app/messages';

export const t = catalogue('admin.mail', {
  title: 'Undelivered mail',
  description:
    'Mail is tried for 3 days, or until it is refused for good. After that it waits here for 30 days.',
  failure: 'The mail could not be loaded',
  empty: 'No mail has failed',
  'empty.description': 'Mail that does not go out is listed here, with the reason.',
  mail: 'Mail',
  secret: 'A code or other short-lived mail, which is not shown',
  status: 'Status',
  stopped: 'Given up',
  trying: 'Still trying',
  tries: '{count, plural, one {# try} other {# tries}} since {queued}',
  nextTry: '{count, plural, one {# try} other {# tries}}, next on {next}',
  error: 'Last answer',
  action: 'Action',
  retry: 'Retry',
  'retry.for': 'Retry the mail to {to}',
  drop: 'Drop',
  'drop.for': 'Drop the mail to {to}',
  'drop.title': 'Drop this mail?',
  'drop.description': 'It is deleted, and {to} never gets it.',
  cancel: 'Cancel',
});
