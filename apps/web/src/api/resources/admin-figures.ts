import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

export function useFigures(): Read<'/admin/figures'> {
  return useRead('/admin/figures', FRESH);
}
