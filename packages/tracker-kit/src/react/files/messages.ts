import { catalogue } from '@app/messages';

export const t = catalogue('kit.files', {
  choose: 'Choose a file',
  chooseAnother: 'Choose another',
  chooseColumn: 'Choose a column',
  noColumn: 'Not in the file',
  unnamedColumn: 'Column {number}',
  optional: '{label} (optional)',
});
