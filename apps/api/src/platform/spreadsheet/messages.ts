import { catalogue } from '@app/messages';

export const t = catalogue('server.spreadsheet', {
  stillWriting: 'Your last export is still being written. Please wait for it.',
  total: 'Total',
});
