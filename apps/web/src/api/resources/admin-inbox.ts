import { api, type Query, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { PAGED } from './admin-reads.ts';

export function useInbox(query: Query<'/admin/inbox'>): Read<'/admin/inbox'> {
  return useRead('/admin/inbox', { query, ...PAGED });
}

export function setHandled(id: string, is_handled: boolean): Promise<Reply<'put', '/admin/inbox'>> {
  return api.put('/admin/inbox', { body: { id, is_handled } });
}

export function answerMessage(
  id: string,
  text: string,
): Promise<Reply<'post', '/admin/inbox/reply'>> {
  return api.post('/admin/inbox/reply', { body: { id, text } });
}
