import { catalogue } from '@app/messages';

export const t = catalogue('ui.console', {
  loading: 'Loading...',
  save: 'Save Changes',
  cancel: 'Cancel',
  moveUp: 'Move {name} up',
  moveDown: 'Move {name} down',
  edit: 'Edit {name}',
  delete: 'Delete {name}',
  position: 'Position {position, number} of {count, number}',
  from: 'From {email}',
  reply: 'Reply',
  answer: 'Answer',
  replyElsewhere: 'Reply from my mail',
  'translation.own': 'Translated',
  'translation.outdated': 'Out of date',
  'translation.missing': 'Missing',
  'translation.built_in': 'Built in',
  'translation.original': 'As written',
  'translation.source': 'Original',
  'translation.earlier': 'Original when it was translated',
  'translation.now': 'Original now',
});
