import type { RequestDetails } from 'web-push';
import { SECOND } from '../../../platform/runtime/time.ts';

export const PUSH_TIMEOUT = 5 * SECOND;

/** Hands an encrypted push to a browser's service, and returns the HTTP status. */
export type PushService = (request: RequestDetails) => Promise<number>;

/** Through `fetch`, whose time-out covers the whole exchange. No redirect leaves the allowed hosts. */
export const postToPushService: PushService = async ({ endpoint, headers, body }) => {
  const reply = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: body && new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(PUSH_TIMEOUT),
  });
  await reply.body?.cancel();
  return reply.status;
};
