import { api, type Body, type Query, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { PAGED } from './admin-reads.ts';

export function useClaims(query: Query<'/admin/claims'>): Read<'/admin/claims'> {
  return useRead('/admin/claims', { query, ...PAGED });
}

export function approveClaim(
  body: Body<'post', '/admin/claims/approve'>,
): Promise<Reply<'post', '/admin/claims/approve'>> {
  return api.post('/admin/claims/approve', { body });
}

export function refuseClaim(
  body: Body<'post', '/admin/claims/refuse'>,
): Promise<Reply<'post', '/admin/claims/refuse'>> {
  return api.post('/admin/claims/refuse', { body });
}
