import type { UpdatePackageRequest, User, UserReply } from '@app/api/contract';
import { toast } from '@app/ui';
import { useRef } from 'react';
import { serverMessageOr } from '../../api/api-error.ts';
import { newRequestId, request } from '../../api/client.ts';

/** Adds a plan's days to a user's, and says in a toast how that went. */
export function useGrant(): (user: User, planId: string) => Promise<void> {
  // A call that failed may still have been carried out. So its key is used again, until it succeeds
  // or the admin has seen the user's end date move, and trying again never adds the days twice.
  const unanswered = useRef(new Map<string, string>());

  return async ({ email, expires_at }, plan_id) => {
    const attempt = JSON.stringify([email, plan_id, expires_at]);
    const key = unanswered.current.get(attempt) ?? newRequestId();
    unanswered.current.set(attempt, key);

    const body: UpdatePackageRequest = { email, plan_id };
    const id = toast.loading('Updating User Plan...');
    try {
      const { message } = await request<UserReply>('/payment/update-package', {
        method: 'POST',
        headers: { 'idempotency-key': key },
        body,
      });
      unanswered.current.delete(attempt);
      toast.success(message || 'User Plan updated successfully', { id });
    } catch (error) {
      toast.error(serverMessageOr(error, 'Failed to update plan'), { id });
    }
  };
}
