import { catalogue } from '@app/messages';

export const t = catalogue('web.import', {
  title: 'Import',
  about: 'Bring in your broker’s history, and check your marks against it.',
  drop: 'Drop your broker’s history here',
  dropHint:
    'Pocket Option, Quotex and Deriv Bot are known, and any other can be matched by hand. CSV or .xlsx, up to 20 MB. You see a preview before anything is saved.',
  unreadable: 'This file cannot be imported',
  readerFailed:
    'The file could not be read. Check your connection, reload the page and choose the file again.',
  uncompared: 'The file could not be checked against your account',
  retry: 'Retry',
  changeColumns: 'Change columns',
  otherCurrency:
    'This file is in {file}, and the account {account} is in {currency}. Nothing is converted: choose or add another account at the top if this is the wrong one.',
  opening: 'Balance before the first trade',
  openingHint: 'What the account held on {date}. Later days open where the last one closed.',
  nothingNew: 'Nothing is new: {account} already holds these trades.',
  effect:
    '{changed, plural, =0 {None of your marks changes.} one {# of your marks changes.} other {# of your marks change.}} The result of {account} moves by {net}.',
  start: '{added, plural, =0 {Apply the changes} one {Import # trade} other {Import # trades}}',

  done: 'The import is done',
  doneAdded:
    '{added, plural, =0 {No trade was added.} one {# trade was added.} other {# trades were added.}} {changed, plural, =0 {None of your marks changed.} one {# mark was corrected or removed.} other {# marks were corrected or removed.}}',
  leftOut:
    '{count, plural, one {# trade was left out, because its day is full.} other {# trades were left out, because their days are full.}}',
  stopped: 'The import was stopped',
  stoppedAbout:
    'What was saved until then stays, and can be undone below. Importing the file again adds the rest.',
  seeHistory: 'See it in History',
  unfinished: 'An import has not finished, so some of its trades are missing from your figures.',
  toImport: 'Open Import',

  listFailed: 'Your imports could not be loaded.',
  undoTitle: 'Undo this import?',
  undoAbout:
    '{added, plural, =0 {It added no trade.} one {The trade that it added is removed, with any edit to it.} other {The # trades that it added are removed, with any edits to them.}} {changed, plural, =0 {} one {The mark that it changed goes back to what you entered.} other {The # marks that it changed go back to what you entered.}} Your own marks, notes and plans stay.',
  undoConfirm: 'Undo import',
  cancel: 'Cancel',
  mappings: 'Brokers matched by hand',
  forget: 'Forget',
  forgetOf: 'Forget the columns of {broker}',
  mappingNotSaved: 'The columns could not be kept for next time. You can still import this file.',
});
