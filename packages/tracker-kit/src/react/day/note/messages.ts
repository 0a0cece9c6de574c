import { catalogue } from '@app/messages';

export const t = catalogue('kit.note', {
  title: 'Note',
  label: 'Note on the day',
  placeholder: 'What went to plan, and what did not?',
  loading: 'Loading the note...',
  length: '{length, number} of {most, number} characters',
  tooLong: 'The note is too long to save: {length, number} of {most, number} characters.',
  save: 'Save note',
  changed: 'Another device changed this note to:',
  cleared: 'Another device cleared this note.',
  keepBoth: 'Keep both',
  keepMine: 'Keep mine',
  keepTheirs: 'Keep theirs',
});
