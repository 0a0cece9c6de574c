import type {
  ConfirmPaymentReply,
  ConfirmPaymentRequest,
  PaymentStatus,
  User,
  UserReply,
} from '@app/api/contract';
import { useLocation } from 'react-router-dom';
import useSWR, { type SWRResponse } from 'swr';
import type { ApiError } from '../../api/api-error.ts';
import { ME, request } from '../../api/client.ts';
import { setUser } from '../../session/use-user.ts';

const POLL_MS = 3000;

/** `none`: there was no card payment to ask about, as with the trial. */
export type Outcome =
  { status: PaymentStatus; plan_name: string; user: User } | { status: 'none'; user: User };

async function readOutcome(token: string, session_id: string | null): Promise<Outcome> {
  if (!session_id) return { status: 'none', user: (await request<UserReply>(ME, { token })).data };
  const body: ConfirmPaymentRequest = { session_id };
  const call = { method: 'POST', body, token } as const;
  return (await request<ConfirmPaymentReply>('/payment/confirm', call)).data;
}

// SWR first asks before there is an answer, and a 0 then would end the polling for good.
const pollWhilePending = (outcome?: Outcome): number =>
  !outcome || outcome.status === 'pending' ? POLL_MS : 0;

/** Asks the server how a checkout ended, until it has. */
export function useOutcome(
  token: string,
  sessionId: string | null,
): SWRResponse<Outcome, ApiError> {
  // Each visit has its own key: an answer from before this checkout must not be shown for it.
  const visit = useLocation().key;
  return useSWR<Outcome, ApiError>(
    ['payment-outcome', token, sessionId, visit],
    async () => {
      const outcome = await readOutcome(token, sessionId);
      await setUser(token, outcome.user);
      return outcome;
    },
    { refreshInterval: pollWhilePending, shouldRetryOnError: (error) => error.retryable },
  );
}
