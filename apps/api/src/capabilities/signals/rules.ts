/** What the desk may add to the chain. Each rule gives the event, or null for a repeat, or throws. */
import {
  attemptsEnd,
  isWholeResult,
  SIGNAL_LIMITS,
  type Attempt,
  type Signal,
  type SignalEvent,
  type SignalTerms,
} from '@app/tracker-kit/signals';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import { DAY, isoTime, SECOND } from '../../platform/runtime/time.ts';
import { t } from './messages.ts';
import type { PublishRequest } from './schemas.ts';

export const SLACK = SIGNAL_LIMITS.slack_seconds * SECOND;

export const numbered = (signal: { number: number }): { number: string } => ({
  number: String(signal.number),
});

/** When a signal would first be heard of too late to trade. */
export function lateAt({ entry_at, published_at }: Signal): number {
  return Math.max(Date.parse(entry_at), Date.parse(published_at)) + SLACK;
}

export function publishing(
  request: PublishRequest,
  earlier: (SignalTerms & { number: number }) | undefined,
  number: number,
  now: number,
): (SignalEvent & { type: 'published' }) | null {
  const { id, note: _note, entry_at: asked, ...terms } = request;
  if (earlier) {
    const isSame =
      (asked == null || asked === Date.parse(earlier.entry_at)) &&
      Object.entries(terms).every(
        ([field, value]) => earlier[field as keyof SignalTerms] === value,
      );
    if (isSame) return null;
    throw new ApiError('signal_conflict', () => t('idUsed', numbered(earlier)));
  }
  const entry = asked ?? now;
  const days = SIGNAL_LIMITS.max_days_ahead;
  if (entry < now - SLACK) throw invalid(() => ({ entry_at: t('entryPassed') }));
  if (entry > now + days * DAY) throw invalid(() => ({ entry_at: t('entryTooFar', { days }) }));
  return { type: 'published', id, at: isoTime(now), number, ...terms, entry_at: isoTime(entry) };
}

export function settling(
  signal: Signal,
  { attempts, reason = null }: { attempts: Attempt[]; reason?: string | null | undefined },
  now: number,
): SignalEvent | null {
  const { id, gales } = signal;
  if (signal.withdrawal) {
    throw new ApiError('signal_conflict', () => t('alreadyWithdrawn', numbered(signal)));
  }
  if (!isWholeResult(attempts, gales))
    throw invalid(() => ({ attempts: t('notWhole', { gales }) }));
  if (signal.attempts?.join() === attempts.join()) return null;
  const seconds = Math.ceil((attemptsEnd(signal, attempts.length) - now) / SECOND);
  if (seconds > 0) throw new ApiError('too_early', () => t('tooEarly', { seconds }));
  if (signal.attempts && !reason) {
    throw invalid(() => ({ reason: t('needsReason', numbered(signal)) }));
  }
  return { type: 'result', id, at: isoTime(now), attempts, reason };
}

export function withdrawing(signal: Signal, reason: string, now: number): SignalEvent | null {
  if (signal.withdrawal) return null;
  if (signal.attempts || now >= Date.parse(signal.entry_at)) {
    throw new ApiError('signal_conflict', () => t('tooLateToWithdraw', numbered(signal)));
  }
  return { type: 'withdrawn', id: signal.id, at: isoTime(now), reason };
}
