import { catalogue } from '@app/messages';

export const t = catalogue('kit.brand', {
  label: 'Accent colour',
  hint: 'Any colour works: each theme takes the nearest shade that is easy to read. Leave it empty for the default.',
  pick: 'Pick a colour',
  light: 'Light theme',
  dark: 'Dark theme',
  button: 'Button',
  badge: 'Badge',
  link: 'Link',
});
