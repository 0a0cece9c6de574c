import { catalogue } from '@app/messages';

export const t = catalogue('server.input', {
  required: '{label} is required.',
  notWhole: '{label} must be a whole number from 1 to {max}.',
  notText: '{label} must be text.',
  tooLong: '{label} can have at most {max} characters.',
  unstorable: '{label} holds a character that is not allowed.',
  emptyList: '{label} must have at least one entry.',
  longList: '{label} can have at most {max} entries.',
  notList: '{label} must be a list.',
  notFlag: '{label} must be true or false.',
  notOneOf: '{label} must be one of {values}.',
  notNumber: '{label} must be a number.',
  tooMuch: '{label} can be at most {most, number}.',
  notEmail: 'Email must be a valid address, such as name@example.com.',
  email: 'Email',
  reason: 'Reason',
});
