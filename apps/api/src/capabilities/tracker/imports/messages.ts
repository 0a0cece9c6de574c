import { catalogue } from '@app/messages';

export const t = catalogue('server.imports', {
  imported:
    '{added, plural, =0 {No trade was added.} one {# trade was added.} other {# trades were added.}}',
  previewed:
    '{added, plural, =0 {No trade would be added.} one {# trade would be added.} other {# trades would be added.}}',
  dayFull: 'A day holds at most {most, number} marks, and {date} is full.',
  held: 'The trades that this account holds.',
  imports: 'Imports.',
  undone: 'The import was undone.',
  undoing: 'Part of the import was undone. Send this call again for the rest.',
  wasUndone: 'This import has been undone.',
  otherImport: 'This import_id belongs to an import from another broker or into another account.',
  mappings: 'Saved columns.',
  mappingSaved: 'The columns were saved for next time.',
  mappingRemoved: 'The saved columns were forgotten.',
  brokerLabel: 'Broker',
  openingLabel: 'Opening balance',
  notTrades: '{label} must be a list of at most {max} items.',
  notObject: '{label} must be an object.',
  notInstant: 'at must be an ISO instant, such as 2026-05-18T20:14:00Z.',
  notAmount: '{label} must be a plain number with at most 2 decimals, from {least} to {most}.',
  notName: '{label} must not hold control characters.',
  badResult: 'result must not lose more than the stake, or return more than {most}.',
  notColumn: '{label} must be the number of a column of the header, counted from 0.',
});
