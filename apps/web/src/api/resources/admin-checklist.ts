import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

export function useChecklist(): Read<'/admin/checklist'> {
  return useRead('/admin/checklist', FRESH);
}
