import { catalogue } from '@app/messages';

// A stored text is translated only while it equals its English here, so the English never changes.
export const t = catalogue('server.site.defaults', {
  tagline: 'Profits Through Trading',
  headline: 'Turn Every Trade Into a Win',
  officeAddress: '1 Example Street, Example City',
});
