import { catalogue } from '@app/messages';

export const t = catalogue('server.review', {
  review: 'Review.',
  trades: 'Trades.',
  notes: 'Notes.',
  searchLabel: 'Search',
  notZone: 'time_zone must be the name of a time zone, such as America/Sao_Paulo.',
  notCursor: 'after must be the next of an earlier reply.',
});
