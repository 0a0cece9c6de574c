import type { Query } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { PAGED } from './admin-reads.ts';

export function useNumbers(query: Query<'/admin/numbers'>): Read<'/admin/numbers'> {
  return useRead('/admin/numbers', { query, ...PAGED });
}
