import { catalogue } from '@app/messages';

export const t = catalogue('server.runtime', {
  moment: '{date} at {time} UTC',
});
