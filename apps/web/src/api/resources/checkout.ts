import type { PaymentConfirmation, User } from '@app/api/contract';
import useSWR, { type SWRResponse } from 'swr';
import { setUser } from '../../session/use-user.ts';
import type { ApiError } from '../api-error.ts';
import { api, type Body } from '../client.ts';

const POLL_MS = 3000;

/** `none`: there was no card payment to ask about, as with the trial. */
export type Outcome = PaymentConfirmation | { status: 'none'; user: User };

/** Answers with the address at which the checkout goes on: Stripe's, or a path of this site. */
export async function startCheckout(
  plan_id: string,
  shown?: Body<'post', '/payment/create-checkout-session'>['shown'],
): Promise<string> {
  const { data } = await api.post('/payment/create-checkout-session', { body: { plan_id, shown } });
  return data.checkout_url;
}

/** Answers with the address of Stripe's billing portal, good for a few minutes. */
export async function openPortal(): Promise<string> {
  return (await api.post('/payment/portal')).data.url;
}

async function readOutcome(token: string, session_id: string | null): Promise<Outcome> {
  const outcome: Outcome = session_id
    ? (await api.post('/payment/confirm', { body: { session_id }, token })).data
    : { status: 'none', user: (await api.get('/auth/me', { token })).data };
  await setUser(token, outcome.user);
  return outcome;
}

// SWR first asks before there is an answer, and a 0 then would end the polling for good.
const pollWhilePending = (outcome?: Outcome): number =>
  !outcome || outcome.status === 'pending' ? POLL_MS : 0;

/**
 * Asks the server how a checkout ended, until it has.
 * @param visit Differs at each arrival, so that an earlier checkout's answer is not shown for this one.
 */
export function useOutcome(
  token: string,
  sessionId: string | null,
  visit: string,
): SWRResponse<Outcome, ApiError> {
  return useSWR<Outcome, ApiError>(
    ['payment-outcome', token, sessionId, visit],
    () => readOutcome(token, sessionId),
    { refreshInterval: pollWhilePending, shouldRetryOnError: (error) => error.retryable },
  );
}
