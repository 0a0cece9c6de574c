import { catalogue } from '@app/messages';

export const t = catalogue('server.signals.posts', {
  result:
    '{outcome, select, win {✅ Won} tie {➖ Tied} other {❌ Lost}} {gale, plural, =0 {at the first entry} other {at gale #, after {gale, plural, one {# loss} other {# losses}}}}',
  correction: 'Correction of an earlier result: {reason}',
  withdrawn: '🚫 Withdrawn. Do not trade it.',
  reason: 'Reason: {reason}',
  notPosted: 'This signal did not reach the channel in time, and counts all the same.',
  hash: 'Record: {hash}',
  title: 'A post in the signal channel (event {position})',
  unknownPost: 'There is no such post.',
  tooLateToRepost: 'This signal can no longer be traded, so it was not posted again.',
  reposting: 'It will be posted again.',
  markedSent: 'It is marked as posted.',
  nothingToDecide: 'This post is no longer in doubt, so nothing was changed.',
  auditRepost: 'Posted about signal {number} in Telegram again',
  auditMarkedSent: 'Marked a Telegram post about signal {number} as sent',
});
