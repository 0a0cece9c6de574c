import { catalogue } from '@app/messages';

export const t = catalogue('admin.desk', {
  title: 'Signal desk',
  failed: 'The desk could not be loaded',
  stale: 'The server cannot be reached, so what follows may be out of date.',
  compose: 'New signals',
  way: 'How to publish',
  'way.quick': 'One signal',
  'way.paste': 'Paste a list',
  scheduled: '{count, plural, one {# signal is} other {# signals are}} scheduled.',
  unconfirmed: 'No reply came, so this may have been saved. It is safe to try again.',
  toAwaiting: '{count, plural, one {# result} other {# results}} due',
  awaiting: 'Awaiting a result',
  awaitingAbout: 'Without one, a signal counts as lost.',
  noneAwaiting: 'Every signal that has entered has its result.',
  coming: 'Coming',
  noneComing: 'Nothing is scheduled.',
  finished: 'Finished',
  noneFinished: 'No signal has finished yet.',
  doubts:
    '{count, plural, one {# Telegram post needs} other {# Telegram posts need}} your decision, below.',
  noChannel: 'No Telegram channel is set up, so signals go to the app and to push only.',
  settings: 'Settings',
  settingsTitle: 'Desk settings',
  settingsAbout:
    'The zone is that of pasted times and of Telegram posts. Each quick publish remembers its own expiry, gales and payout here.',
  recordPage: 'Public record',
  showRecord: 'Show the record page to everyone',
  showRecordHint:
    'This hides or shows the page only. The record and its chain can always be fetched and checked.',
  ownersOnly: 'Only an owner can change this.',
  openRecord: 'Open the page',
});
