import type { ChecklistItem } from '@app/api/contract';
import { api, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

/** Only an owner may read it. */
export function useChecklist(isOwner = true): Read<'/admin/checklist'> {
  return useRead(isOwner ? '/admin/checklist' : null, FRESH);
}

export function testService(
  id: ChecklistItem['id'],
): Promise<Reply<'post', '/admin/checklist/test'>> {
  return api.post('/admin/checklist/test', { body: { id } });
}
