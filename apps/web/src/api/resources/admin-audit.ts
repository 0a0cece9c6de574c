import type { Query } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { PAGED } from './admin-reads.ts';

export function useAuditLog(query: Query<'/admin/audit'>): Read<'/admin/audit'> {
  return useRead('/admin/audit', { query, ...PAGED });
}
