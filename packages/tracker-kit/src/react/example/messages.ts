import { catalogue } from '@app/messages';

export const t = catalogue('kit.example', {
  label: 'Example of the tracker',
  badge: 'Example',
  madeUp: 'Made-up figures, not a record of results.',
  tryIt: 'Try the buttons.',
  restart: 'Restart the example',
  won: 'Mark Complete',
  lost: 'Lost Trade',
});
