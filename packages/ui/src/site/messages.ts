import { catalogue } from '@app/messages';

export const t = catalogue('ui.site', {
  home: '{name} home',
  showMore: 'Show More',
  showLess: 'Show Less',
  lectures: '{count, plural, one {# lecture} other {# lectures}} · {duration}',
  watch: 'Watch {title}',
  markdownHint: '## Heading, **bold**, _italic_, - list item, [words](https://example.com)',
  view: 'View',
  write: 'Write',
  preview: 'Preview',
  dismiss: 'Got it',
  choosePicture: 'Choose a picture',
  removeLogo: 'Remove',
  noCode: 'No code in your inbox?',
  resend: 'Resend',
  resendIn: 'Resend in {seconds, number}s',
});
