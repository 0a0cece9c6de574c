import { api, type Query, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { PAGED } from './admin-reads.ts';

/** A retry shows its outcome a moment later, so the list keeps itself fresh. */
const REFRESH_MS = 5000;

export function useUnsentMail(query: Query<'/admin/mail'>): Read<'/admin/mail'> {
  return useRead('/admin/mail', { query, ...PAGED, refreshInterval: REFRESH_MS });
}

export function retryMail(id: string): Promise<Reply<'post', '/admin/mail/retry'>> {
  return api.post('/admin/mail/retry', { body: { id } });
}

export function dropMail(id: string): Promise<Reply<'delete', '/admin/mail'>> {
  return api.delete('/admin/mail', { body: { id } });
}
