import type { Quote } from '@app/api/contract';
import useSWR, { type SWRResponse } from 'swr';
import { useToken } from '../../session/session-store.ts';
import type { ApiError } from '../api-error.ts';
import { api, type Body, type Reply } from '../client.ts';
import { usePublicRead, useRead, type Read } from '../use-api.ts';

const WAITING_POLL_MS = 15_000;

export function useManualPayment(): Read<'/payment/manual'> {
  return usePublicRead('/payment/manual');
}

export function usePaymentMethods(): Read<'/payment/methods'> {
  return useRead('/payment/methods');
}

/** Keeps asking while a claim waits, so that its approval shows by itself. */
export function useOwnClaims(): Read<'/payment/claims'> {
  return useRead('/payment/claims', { refreshInterval: pollWhileWaiting });
}

function pollWhileWaiting(reply?: Reply<'get', '/payment/claims'>): number {
  return reply?.data.some(({ status }) => status === 'waiting') ? WAITING_POLL_MS : 0;
}

/** A plan's price, held for this buyer. While `quote_id` holds, the answer is that quote again. */
export function useQuote(plan_id: string | null, quote_id?: string): SWRResponse<Quote, ApiError> {
  const token = useToken();
  return useSWR<Quote, ApiError>(
    plan_id && token ? ['quote', plan_id, token] : null,
    async () =>
      (await api.post('/payment/quotes', { body: { plan_id: plan_id ?? '', quote_id } })).data,
    {
      dedupingInterval: 0,
      revalidateOnFocus: false,
      revalidateOnReconnect: false,
      shouldRetryOnError: false,
    },
  );
}

export function sendClaim(
  body: Body<'post', '/payment/claims'>,
): Promise<Reply<'post', '/payment/claims'>> {
  return api.post('/payment/claims', { body });
}

export async function withdrawClaim(id: string): Promise<string> {
  return (await api.post('/payment/claims/withdraw', { body: { id } })).message;
}
