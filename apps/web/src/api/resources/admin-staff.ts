import type { Role } from '@app/api/contract';
import { api, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

export function useStaff(): Read<'/admin/staff'> {
  return useRead('/admin/staff', FRESH);
}

export function setRole(email: string, role: Role | null): Promise<Reply<'post', '/admin/staff'>> {
  return api.post('/admin/staff', { body: { email, role } });
}
