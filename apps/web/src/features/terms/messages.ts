import { catalogue } from '@app/messages';

export const t = catalogue('web.terms', {
  title: 'Terms',
  description: 'What you agree to when you make an account.',
  version: 'Version {version, number}',
  first: 'The terms that this site began with.',
  since: 'In force since {date}.',
});
