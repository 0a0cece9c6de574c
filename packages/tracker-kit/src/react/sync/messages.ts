import { catalogue } from '@app/messages';

export const t = catalogue('kit.sync', {
  saved: 'Saved',
  waiting: '{count, number} waiting',
  refused: '{count, number} refused',

  refusedTitle: 'Refused by the server',
  refusedHelp:
    'These are not in your record. Each stays here until you send it again or discard it.',
  waitingTitle: 'Waiting to be sent',
  waitingHelp: 'These count on your screen already, and are sent as soon as the server answers.',
  nothing: 'The server has everything',
  nothingHelp: 'Whatever you record without a connection waits here until it is sent.',

  add: '{kind, select, complete {Win} loss {Loss} tie {Tie} closed {Closed early} exit {Exit} deposit {Deposit} withdrawal {Withdrawal} other {Mark}}',
  edit: '{kind, select, complete {Win, edited} loss {Loss, edited} tie {Tie, edited} closed {Closed early, edited} exit {Exit, edited} deposit {Deposit, edited} withdrawal {Withdrawal, edited} other {Mark, edited}}',
  remove:
    '{kind, select, complete {Win, removed} loss {Loss, removed} tie {Tie, removed} closed {Closed early, removed} exit {Exit, removed} deposit {Deposit, removed} withdrawal {Withdrawal, removed} other {Mark, removed}}',
  plan: 'Plan',
  note: 'Note',
  stake: 'Stake {amount}',
  time: '{at, time, ::HHmm}',

  otherNote: 'On the other device',
  ownNote: 'Yours',
  emptyNote: 'No text',
  keepBoth: 'Keep both',
  keepOwn: 'Keep mine',
  usePlan: 'Use my plan from now on',

  retry: 'Send again',
  retryAll: 'Send all again',
  sendNow: 'Send now',
  discard: 'Discard',
  discardOne: 'Discard: {change}, {time}',
  discardTitle: 'Discard this change?',
  discardRefused: 'It is not in your record, and nothing of it will be kept.',
  discardWaiting:
    'This device will stop sending it. If it has reached the server already, it stays in your record.',
  keep: 'Keep it',
});
