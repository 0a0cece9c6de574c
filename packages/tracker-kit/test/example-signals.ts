import { attemptsEnd, type Attempt, type Signal } from '../src/signals/index.ts';

/** The moment that the examples are seen at. */
export const NOW = Date.parse('2026-05-18T09:00:00Z');

const LETTERS: Record<string, Attempt> = { w: 'win', l: 'loss', t: 'tie' };
const ASSETS = ['EUR/USD', 'GBP/JPY', 'AUD/CAD', 'USD/BRL'];

/** An invented signal that enters `seconds` after `NOW`. Its result is in letters: `lw` won at gale 1. */
export function signalAt(
  number: number,
  seconds: number,
  result = '',
  changes: Partial<Signal> = {},
): Signal {
  const iso = (instant: number) => new Date(instant).toISOString();
  const terms = {
    asset: ASSETS[(number - 1) % 4]!,
    otc: number % 4 === 1,
    direction: number % 2 ? 'up' : 'down',
    entry_at: iso(NOW + seconds * 1000),
    expiry_seconds: 60,
    gales: 1,
    payout: '85.00',
    ...changes,
  } as const;
  const attempts = result ? result.split('').map((letter) => LETTERS[letter]!) : null;
  const ends_at = iso(attemptsEnd(terms, terms.gales + 1));
  return {
    id: `s${number}`,
    number,
    note: null,
    is_example: false,
    published_at: iso(NOW + (seconds - 90) * 1000),
    ends_at,
    attempts,
    results: attempts ? [{ attempts, reason: null, at: ends_at }] : [],
    withdrawal: null,
    hash: (number * 2654435761).toString(16).repeat(8).slice(0, 64),
    position: number,
    ...terms,
  };
}

const RESULTS = ['w', 'lw', 'w', 'll', 'w', 'w', 'lw', 'll', 'w', 't', 'lw'];

/** Three weeks of finished signals, four a day, oldest first. */
export const FINISHED: Signal[] = Array.from({ length: 84 }, (_, index) =>
  signalAt(
    index + 1,
    (Math.floor(index / 4) - 21) * 86_400 + (index % 4) * 3600,
    RESULTS[index % 11],
  ),
);
