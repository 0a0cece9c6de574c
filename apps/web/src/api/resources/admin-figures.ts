import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

export function useFigures(isOwner = true): Read<'/admin/figures'> {
  return useRead(isOwner ? '/admin/figures' : null, FRESH);
}
