import { catalogue } from '@app/messages';

export const t = catalogue('web.account', {
  firstName: 'First Name',
  lastName: 'Last Name',
  email: 'Email',
  password: 'Password',
  newPassword: 'New Password',
  confirmPassword: 'Confirm Password',
  optional: 'Optional.',
  haveCode: 'Enter the code that I have',
  passwordHint: '{least, plural, one {At least # character.} other {At least # characters.}}',

  firstNameRequired: 'First Name is required.',
  firstNameLetters: 'First Name must contain only letters.',
  lastNameLetters: 'Last Name must contain only letters.',
  passwordsDiffer: 'Passwords do not match.',
  codeIncomplete: 'Please enter the 6-digit OTP.',
  emailRequired: 'Email is required.',
  passwordRequired: 'Password is required.',
  passwordShort:
    '{least, plural, one {Password must be at least # character.} other {Password must be at least # characters.}}',
});
