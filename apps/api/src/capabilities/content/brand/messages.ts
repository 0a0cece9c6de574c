import { catalogue } from '@app/messages';

export const t = catalogue('server.content.brand', {
  brand: 'The logo and the accent colour.',
  accentLabel: 'Accent colour',
  badAccent: 'Accent colour must be a hex colour, such as #0a7d5c.',
  accentSaved: 'Accent colour saved.',
  logoLabel: 'Logo',
  badLogo: 'Logo must be a PNG picture of {side, number} by {side, number} pixels, in base64.',
  logoSaved: 'Logo saved.',
  logoRemoved: 'Logo removed.',
  noLogo: 'This site has no logo.',
  changedAccent: 'Changed the accent colour to {accent}.',
  resetAccent: 'Went back to the default accent colour.',
  changedLogo: 'Changed the logo.',
  removedLogo: 'Removed the logo.',
});
