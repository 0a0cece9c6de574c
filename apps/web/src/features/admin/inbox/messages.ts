import { catalogue } from '@app/messages';

export const t = catalogue('admin.inbox', {
  title: 'Inbox',
  description: 'Messages from the contact form, newest first.',
  failure: 'The messages could not be loaded',
  table: 'Messages',
  column: 'Message',
  filter: 'Show',
  'filter.open': 'Open',
  'filter.handled': 'Handled',
  'filter.all': 'All messages',
  'empty.open': 'No open messages',
  'empty.handled': 'No handled messages',
  'empty.all': 'No messages yet',
  'empty.description': 'What people send from the Contact page arrives here.',
  handled: 'Handled',
  handle: 'Mark as handled',
  reopen: 'Reopen',
});
