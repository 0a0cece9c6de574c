import { catalogue } from '@app/messages';

export const t = catalogue('admin.staff', {
  title: 'Staff',
  description: 'Who may use the console, and for what. A change holds at once.',
  failure: 'The staff could not be loaded',
  people: 'People',
  'people.description': 'Everyone here also has Profile and the tracker, with no plan.',
  name: 'Name',
  action: 'Action',
  you: 'You',
  banned: 'Banned',
  fixed: 'Set in ADMIN_EMAILS',
  'role.owner': 'Owner',
  'role.support': 'Support',
  'role.desk': 'Desk',
  'may.owner': 'Everything, including prices, settings and staff.',
  'may.support': 'Members, the inbox and payment claims. No prices, settings or staff.',
  'may.desk': 'Publishes and settles signals, and nothing else.',

  add: 'Add staff',
  'add.description': 'They need an account first. Ask them to sign up, then enter that address.',
  email: 'Email',
  role: 'Role',
  change: 'Change role',
  'change.for': 'Change role of {email}',
  'change.own': 'This is your own account. Only another owner can make you an owner again.',
  remove: 'Remove',
  'remove.for': 'Remove {email}',
  'remove.title': 'Take {email} off the staff?',
  'remove.description':
    '{isOwn, select, true {The console closes to you at once, and only another owner can let you back in.} other {The console closes to them at once. Their account and their record stay.}}',
  cancel: 'Cancel',
});
