import type { Direction } from '../../day.ts';

export const ATTEMPTS = ['win', 'loss', 'tie'] as const;

/** How one entry of a signal ended: the first, or a gale. */
export type Attempt = (typeof ATTEMPTS)[number];

export const SIGNAL_LIMITS = {
  min_expiry_seconds: 5,
  max_expiry_seconds: 4 * 3600,
  max_gales: 3,
  max_asset_length: 40,
  max_note_length: 500,
  /** In one publish. */
  max_signals: 200,
  /** How long after its entry time a signal can still be published. */
  slack_seconds: 5,
  /** How far ahead it can be scheduled. */
  max_days_ahead: 31,
} as const;

/** What a signal tells a trader to do. */
export interface SignalTerms {
  asset: string;
  otc: boolean;
  direction: Direction;
  /** An ISO instant. */
  entry_at: string;
  expiry_seconds: number;
  /** Re-entries allowed after the first. Each starts as the one before expires. */
  gales: number;
  /** A percent, as a decimal. */
  payout: string;
}

export interface SignalResult {
  attempts: Attempt[];
  /** Why an earlier result was corrected. */
  reason: string | null;
  at: string;
}

export interface Signal extends SignalTerms {
  id: string;
  /** Counted from 1, in the order of publishing. */
  number: number;
  /** For members only, so null in the public record. */
  note: string | null;
  /** Invented for a demo. */
  is_example: boolean;
  published_at: string;
  /** When its last gale expires. */
  ends_at: string;
  /** The result in force, or null while it has none. */
  attempts: Attempt[] | null;
  /** Every result that was given, oldest first. More than one means a correction. */
  results: SignalResult[];
  withdrawal: { reason: string; at: string } | null;
  /** Of the event that published it. Its Telegram post carries the start. */
  hash: string;
  /** Of its latest event in the chain. Of two copies of a signal, the higher is the newer. */
  position: number;
}

/** `unsettled` is over with no result, and counts as lost. */
export type SignalPhase = 'coming' | 'live' | 'unsettled' | 'settled' | 'withdrawn';

/** The asset as a mark names it: `EUR/USD OTC` is another than `EUR/USD`. */
export function assetName({ asset, otc }: Pick<SignalTerms, 'asset' | 'otc'>): string {
  return otc ? `${asset} OTC` : asset;
}

/** When a signal's first `count` attempts have expired, in milliseconds since 1970. */
export function attemptsEnd(
  { entry_at, expiry_seconds }: Pick<SignalTerms, 'entry_at' | 'expiry_seconds'>,
  count: number,
): number {
  return Date.parse(entry_at) + count * expiry_seconds * 1000;
}

export function phaseOf(signal: Signal, now: number): SignalPhase {
  if (signal.withdrawal) return 'withdrawn';
  if (signal.attempts) return 'settled';
  if (now < Date.parse(signal.entry_at)) return 'coming';
  return now < Date.parse(signal.ends_at) ? 'live' : 'unsettled';
}

/** Whether attempts are a whole result: losses up to a win, a tie or the last gale. */
export function isWholeResult(attempts: readonly Attempt[], gales: number): boolean {
  const decisive = attempts.findIndex((attempt) => attempt !== 'loss');
  return decisive < 0
    ? attempts.length === gales + 1
    : decisive === attempts.length - 1 && decisive <= gales;
}

/** The attempts that the record counts: without a result, every one is lost. */
export function countedAttempts({
  attempts,
  gales,
}: Pick<Signal, 'attempts' | 'gales'>): Attempt[] {
  return attempts ?? Array.from({ length: gales + 1 }, () => 'loss');
}
