import type { User } from '@app/api/contract';
import { useRef } from 'react';
import { api, download, newRequestId, type Query, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { PAGED } from './admin-reads.ts';

export function useUsers(query: Query<'/auth/users-list'>): Read<'/auth/users-list'> {
  return useRead('/auth/users-list', { query, ...PAGED });
}

export function exportUsers(query: Query<'/admin/users/export'>): Promise<void> {
  return download('/admin/users/export', 'users.xlsx', { query });
}

type AddPlan = (user: User, planId: string) => Promise<Reply<'post', '/payment/update-package'>>;

/** Adds a plan's days to a user's. */
export function useAddPlan(): AddPlan {
  // A call that failed may still have been carried out. So its key is used again, until it succeeds
  // or the admin has seen the user's end date move, and trying again never adds the days twice.
  const unanswered = useRef(new Map<string, string>());

  return async ({ email, expires_at }, plan_id) => {
    const attempt = JSON.stringify([email, plan_id, expires_at]);
    const key = unanswered.current.get(attempt) ?? newRequestId();
    unanswered.current.set(attempt, key);
    const reply = await api.post('/payment/update-package', {
      headers: { 'idempotency-key': key },
      body: { email, plan_id },
    });
    unanswered.current.delete(attempt);
    return reply;
  };
}
