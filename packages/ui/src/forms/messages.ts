import { catalogue } from '@app/messages';

export const t = catalogue('ui.forms', {
  copy: 'Copy',
  copied: 'Copied',
  selected: 'This browser would not copy it. It is selected, so that you can.',
  download: 'Download',
});
