import { catalogue } from '@app/messages';

export const t = catalogue('web.admin.second-factor', {
  title: 'Second factor',
  failure: 'The rule on second factors could not be loaded',
  required: 'Required',
  optional: 'Optional',
  ownFirst:
    'One stolen password opens the console. Add a second factor to your own account, and you can then require one of all the staff.',
  optionalText:
    '{count, plural, =0 {Everyone on the staff has one. Require it, and so must whoever joins.} other {Once it is required, the console stays closed to these until they add one in their Profile: {without}.}}',
  requiredText:
    '{count, plural, =0 {Everyone on the staff has one.} other {The console is closed to these until they add one in their Profile: {without}.}}',
  addOwn: 'Add mine in Profile',
  require: 'Require it of staff',
  relax: 'Make it optional',

  isOn: 'They sign in with a second factor. If they have lost it and their recovery codes, you can remove it.',
  lift: 'Remove second factor',
  liftTitle: 'Remove their second factor?',
  liftLead:
    'Make sure that it is really them who asks: the password alone will open {email}. They are signed out everywhere, and told by mail.',
  reason: 'Reason',
});
