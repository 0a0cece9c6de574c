import { catalogue } from '@app/messages';

export const t = catalogue('admin.setup', {
  title: 'Set-up',
  description: 'What the site needs to send mail, take payments and gate the channel.',
  failure: 'The checklist could not be loaded',
  checkAgain: 'Check again',
  checklist: 'Checklist',
  progress: '{done, number} of {count, number} done',
  'status.done': 'Done',
  'status.unset': 'Not set',
  'status.failing': 'Failing',
  openSite: 'Open site settings',
  failing: 'Failing deliveries',
  'failing.all':
    'Mail and Telegram calls that have failed three times or more. They are tried again by themselves.',
  'failing.some':
    'Mail and Telegram calls that have failed three times or more. They are tried again by themselves. These are the oldest {shown} of {total}.',
  'failing.none': 'Nothing keeps failing',
  attempts: '{count, plural, one {# attempt} other {# attempts}}',
  times: 'Queued {queued}. Next try {next}.',
});
