import { catalogue } from '@app/messages';

export const t = catalogue('web.odds', {
  compare: '{by, select, mode {Compare modes} other {Compare methods}}',
  notLoaded: 'The comparison could not be loaded. Check your connection, then reload the page.',
  failed: 'The odds could not be worked out.',
  retry: 'Try again',
});
