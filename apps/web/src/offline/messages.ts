import { catalogue } from '@app/messages';

export const t = catalogue('web.offline', {
  refusedEarlier:
    '{code, select, plan_exists {Another device planned this day first.} note_changed {Another device changed this note first.} other {The server refused this change. Try it again to see why.}}',
  listTitle: 'Changes on this device',
  review: 'Review',
  refusedNotice: '{count, plural, one {# change was refused.} other {# changes were refused.}}',
  waitingNotice:
    '{count, plural, one {# change on this device has not reached the server yet.} other {# changes on this device have not reached the server yet.}}',
  planEnded:
    'Your plan has ended. These changes are kept, and are sent when you have a plan again.',
  blocked:
    'This browser blocks storage, so nothing is kept on the device. Leave this tab open until it says Saved.',
  full: 'This device’s storage is full, so new changes are not kept on it. Leave this tab open until it says Saved.',

  unknownDay:
    'The server could not be asked about this day. You can still plan it. If another device has, that plan stays and your trades join it.',
  uncheckedDay: 'Trades recorded for this day on another device are not in these figures yet.',
  tryAgain: 'Retry',
  resetStale: 'This day was changed on another device, so it was not reset. Check it first.',

  addAccount: 'Add a trading account',
  editAccount: 'Edit trading account',
  accountHasChanges: 'This account has changes that the server lacks. Send or discard them first.',

  signOutTitle: 'Sign out before everything is saved?',
  signOutHelp:
    '{count, plural, =0 {The server has everything now.} one {# change is only on this device. It stays here, hidden from other users, until you sign in on it again.} other {# changes are only on this device. They stay here, hidden from other users, until you sign in on it again.}}',
  signOutLoses:
    '{count, plural, =0 {The server has everything now.} one {# change is not saved, and this browser cannot keep it. It is lost when this tab closes.} other {# changes are not saved, and this browser cannot keep them. They are lost when this tab closes.}}',
  signOut: 'Sign out',
  stay: 'Stay signed in',

  updateReady: 'A new version is ready. Nothing that you have recorded is lost by updating.',
  update: 'Update',
});
