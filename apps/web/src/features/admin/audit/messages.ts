import { catalogue } from '@app/messages';

export const t = catalogue('admin.audit', {
  title: 'Audit log',
  description: 'Every change made by an admin, newest first.',
  failure: 'The audit log could not be loaded',
  empty: 'Nothing has been changed yet',
  'empty.description': 'Grants, bans and edits to plans and content are recorded here.',
  what: 'What',
  when: 'When',
  who: 'Who',
  area: 'Area',
  reason: 'Reason: {reason}',
  whenAndWho: '{moment}, by {admin}',
  'area.users': 'Users',
  'area.plans': 'Plans',
  'area.content': 'Content',
  'area.payments': 'Payments',
  'area.signals': 'Signals',
  'area.staff': 'Staff',
  'area.system': 'System',
  'area.inbox': 'Inbox',
});
