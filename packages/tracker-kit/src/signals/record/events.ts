import { attemptsEnd, type Attempt, type Signal, type SignalTerms } from './signal.ts';

/** What a link's `body` says, beside its salt. */
export type SignalEvent = { id: string; at: string } & (
  | ({ type: 'published'; number: number; is_example?: true } & SignalTerms)
  | { type: 'result'; attempts: Attempt[]; reason: string | null }
  | { type: 'withdrawn'; reason: string }
);

export interface ChainHead {
  position: number;
  hash: string;
}

export interface ChainLink extends ChainHead {
  prev_hash: string;
  /** JSON. Null while its signal is secret. */
  body: string | null;
}

/** Where every chain starts. */
export const EMPTY_HEAD: ChainHead = { position: 0, hash: '0'.repeat(64) };

/** The text whose SHA-256 is a link's hash. */
export const hashedText = (prev_hash: string, body: string): string => `${prev_hash}\n${body}`;

/** A signal after one more event. Its first must be the one that published it. */
export function applyEvent(
  signal: Signal | undefined,
  event: SignalEvent,
  { position, hash }: ChainHead,
): Signal | undefined {
  const { at } = event;
  if (event.type === 'published') {
    const { id, number, asset, otc, direction, entry_at, expiry_seconds, gales, payout } = event;
    return {
      id,
      number,
      asset,
      otc,
      direction,
      entry_at,
      expiry_seconds,
      gales,
      payout,
      note: null,
      is_example: event.is_example === true,
      published_at: at,
      ends_at: new Date(attemptsEnd(event, gales + 1)).toISOString(),
      attempts: null,
      results: [],
      withdrawal: null,
      hash,
      position,
    };
  }
  if (!signal) return undefined;
  if (event.type === 'withdrawn') {
    return { ...signal, position, withdrawal: { reason: event.reason, at } };
  }
  const { attempts, reason } = event;
  return { ...signal, position, attempts, results: [...signal.results, { attempts, reason, at }] };
}

/** Applies a link to the signals by id, and returns its event: null if it is secret or unreadable. */
export function foldLink(
  signals: Map<string, Signal>,
  link: ChainHead & Pick<ChainLink, 'body'>,
): SignalEvent | null {
  if (link.body === null) return null;
  try {
    const event = JSON.parse(link.body) as SignalEvent;
    const signal = applyEvent(signals.get(event.id), event, link);
    if (signal) signals.set(signal.id, signal);
    return event;
  } catch {
    // A row that was tampered with must not take down the page whose check exposes it.
    return null;
  }
}
