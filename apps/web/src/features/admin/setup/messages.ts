import { catalogue } from '@app/messages';

export const t = catalogue('admin.setup', {
  title: 'Set-up',
  description: 'What the site needs before it opens, and how each service last answered.',
  failure: 'The checklist could not be loaded',
  checkAgain: 'Check again',
  checklist: 'Checklist',
  progress: '{done, number} of {count, number} done',
  'status.done': 'Done',
  'status.unset': 'Not set',
  'status.failing': 'Failing',
  'status.warning': 'Warning',
  'status.untested': 'Not tested',
  'status.external': 'Up to you',
  answered: '{id, select, backups {Made on {moment}} other {Last answer on {moment}}}',
  test: '{id, select, mail {Send me a test mail} stripe {Test Stripe} telegram {Test Telegram} backups {Back up now} other {Test}}',
  'open.site': 'Open site settings',
  'open.plans': 'Open plans',
  'open.tutorials': 'Open the tutorial library',
  'open.staff': 'Open staff',
  'open.mail': 'Open undelivered mail',
  failing: 'Failing deliveries',
  'failing.all':
    'Mail and Telegram calls that have failed three times or more. They are tried again by themselves.',
  'failing.some':
    'Mail and Telegram calls that have failed three times or more. They are tried again by themselves. These are the oldest {shown} of {total}.',
  'failing.none': 'Nothing keeps failing',
  attempts: '{count, plural, one {# attempt} other {# attempts}}',
  times: 'Queued {queued}. Next try {next}.',
});
