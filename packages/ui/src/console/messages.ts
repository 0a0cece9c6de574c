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
});
