import { catalogue } from '@app/messages';

export const t = catalogue('web.tutorials', {
  title: 'Tutorials',
  description: 'Video lessons to watch at your own pace.',
  failed: 'The tutorials could not be loaded',
  emptyTitle: 'No tutorials found',
  emptyText: 'Lessons appear here as soon as they are published.',
});
