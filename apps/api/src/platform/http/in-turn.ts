import type { Turns } from '../runtime/turns.ts';
import { ApiError } from './api-error.ts';
import { t } from './messages.ts';

const MAX_WAITING = 3000;

/** Runs a call after the owner's earlier ones, or refuses it when too many of those still wait. */
export function inTurn<Result>(
  turns: Turns,
  owner: string,
  work: () => Promise<Result>,
): Promise<Result> {
  if (turns.waiting(owner) < MAX_WAITING) return turns.take(owner, work);
  throw new ApiError('rate_limited', () => t('tooManyWaiting'), { retryAfterSeconds: 5 });
}
