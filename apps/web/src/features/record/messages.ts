import { catalogue } from '@app/messages';

export const t = catalogue('web.record', {
  title: 'Signal record',
  about:
    'Every signal that has finished, losses included. Results are the operator’s word, and are not checked against prices.',
  examples: 'This record has example signals, which were invented for a demo.',
  failed: 'The record could not be loaded',
  pageFailed: 'That page could not be loaded. {reason}',
  retry: 'Retry',
  signals: 'Finished signals',
  signalsAbout: 'Newest first, on this device’s clock, each with the start of its hash.',
  none: 'No signal has finished yet.',
  pages: 'Pages of signals',
  page: 'Page {page, number} of {pages, number}',
  newer: 'Newer',
  older: 'Older',
});
