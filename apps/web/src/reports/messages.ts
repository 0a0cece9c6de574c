import { catalogue } from '@app/messages';

export const t = catalogue('web.reports', {
  exported: 'File downloaded successfully',
  exportFailed: 'The export failed, and no file was saved. {reason}',
  noAnswer: 'The server did not answer. Try again in a minute.',
  summaryTitle: 'Weekly Session Summary',
  summaryOf: 'Account: {name}',
  unsent:
    'Your latest changes have not reached the server, so the figures would miss them. {reason}',
  noteKept: 'The note is not saved yet, and is kept on this device. {reason}',
  noteFailed: 'The note of this day could not be loaded',
});
