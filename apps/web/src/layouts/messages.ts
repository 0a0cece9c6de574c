import { catalogue } from '@app/messages';

export const t = catalogue('web.frame', {
  home: 'Home',
  tracker: 'Tracker',
  tutorials: 'Tutorials',
  pricing: 'Pricing',
  contact: 'Contact',
  signals: 'Signals',
  history: 'History',
  import: 'Import',
  console: 'Console',
  profile: 'Profile',
  signOut: 'Sign out',
});
