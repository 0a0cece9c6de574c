import { catalogue } from '@app/messages';

export const t = catalogue('server.second-factor', {
  codeLabel: 'Code',
  nameLabel: 'Name',
  badCredential: 'credential must be what the browser answered for the passkey.',

  asked: 'This account also needs its second factor.',
  signInEnded: 'That sign-in has ended. Enter your password again.',
  wrongCode: 'That code is not correct. Check that the clock of your phone is right.',
  usedCode: 'That code was already used. Wait for the next one.',
  wrongRecoveryCode: 'That recovery code is not correct, or was already used.',
  tooManyWrongCodes: 'Too many wrong codes. A recovery code or a passkey still works.',
  passkeyRefused: 'That passkey was not accepted. Please try again.',
  passkeysNeedName:
    'Passkeys work only at the site’s own name, not at a numeric address. Use an authenticator app here.',
  passkeysElsewhere: 'Passkeys work only at {address}. Open the site there.',
  tooManyPasskeys:
    '{max, plural, one {You can have # passkey.} other {You can have # passkeys.}} Remove one first.',

  state: 'Your second factor.',
  scan: 'Add this key to your authenticator app.',
  create: 'Create the passkey on your device.',
  setUpEnded: 'This set-up took too long, and has ended. Close it and start again.',
  alreadyAdded:
    'This is already turned on. If you did not see your recovery codes, close this and make new ones.',
  authenticatorAdded: 'Your authenticator app is turned on.',
  passkeyAdded: 'Your passkey is added.',
  removed: 'It no longer signs you in.',
  codesRenewed: 'Here are your new recovery codes. The old ones no longer work.',
  noneYet: 'Add an authenticator app or a passkey first.',
  lastOfStaff: 'The staff must have a second factor. Add another before you remove this one.',

  missing: 'The staff must have a second factor. Add one in your Profile.',
  rule: 'The rule for the staff.',
  ruleSaved:
    '{required, select, true {The staff must now have a second factor.} other {A second factor is now optional for the staff.}}',
  auditRule:
    '{required, select, true {Required a second factor of the staff.} other {Made a second factor optional for the staff.}}',
  ownFirst: 'Add a second factor in your own Profile first.',
  hasFactor: 'Whether this account has a second factor.',
  notOwn: 'Change your own second factor in your Profile.',
  lifted: 'The second factor is removed. They can sign in with their password.',
  auditLifted: 'Removed the second factor of {user}.',
  auditUnlocked: 'Unlocked {user} with the command on the server.',

  checkTitle: 'Second factor for staff',
  checkUnset:
    'One stolen password opens the console. Add a second factor in your Profile, then require it under Staff.',
  checkDone:
    '{without, plural, =0 {Required, and everyone on the staff has one.} one {Required. # person on the staff has none yet, and must add one to use the console.} other {Required. # people on the staff have none yet, and must add one to use the console.}}',
});
