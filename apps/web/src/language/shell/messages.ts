import { catalogue } from '@app/messages';

/** What `index.html` and the manifest say. The build finds each text there, and puts its translation in its place. */
export const t = catalogue('web.shell', {
  pageDescription:
    'Trading signals, video lessons and a session tracker that sizes each stake and records every win and loss.',
  needsScript: 'This site needs JavaScript.',
  appDescription: 'Plan a trading day, see each stake before you place it and record the result.',
});
