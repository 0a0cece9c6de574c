import { catalogue } from '@app/messages';

export const t = catalogue('kit.accounts', {
  named: '{name} ({sign})',
  switcher:
    '{kind, select, demo {Trading account: {account}, Demo} other {Trading account: {account}}}',
  unknown: 'Trading account',
  demo: 'Demo',
  real: 'Real money',
  edit: 'Edit this account',
  add: 'Add an account',
  full: 'You have {most, number} accounts, which is the most.',

  name: 'Name',
  nameExample: 'Such as your broker’s name',
  nameMissing: 'Give the account a name.',
  nameTooLong: 'The name can have at most {most, number} characters.',
  kind: 'Kind',
  currency: 'Currency',
  commonCurrencies: 'Common currencies',
  currencyHelp: 'Its three-letter code, such as USD or BRL.',
  currencyKnown: '{currency}, written {example}',
  currencyUnknown: 'Use a currency’s three-letter code, such as USD or BRL.',
  relabelled:
    'Nothing is converted: {before} in this account’s days will read {after}. For money in another currency, add an account.',
  save: 'Save',
  create: 'Add account',
  cancel: 'Cancel',
  delete: 'Delete trading account',
  deleteTitle: 'Delete {name}?',
  deleteHelp: 'Only an account without days can be deleted, so no trade is lost.',
});
