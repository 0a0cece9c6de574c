import { catalogue } from '@app/messages';

export const t = catalogue('web.account', {
  firstName: 'First Name',
  lastName: 'Last Name',
  email: 'Email',
  password: 'Password',
  newPassword: 'New Password',
  passwordHint: '{least, plural, one {At least # character.} other {At least # characters.}}',

  firstNameRequired: 'First Name is required.',
  firstNameLetters: 'First Name must contain only letters.',
  emailRequired: 'Email is required.',
  passwordRequired: 'Password is required.',
  passwordShort:
    '{least, plural, one {Password must be at least # character.} other {Password must be at least # characters.}}',
});
