import { divideRounded, fromCents, percentOf, toCents } from '../../money.ts';
import { winRateInterval, type WinRateInterval } from '../../odds/win-rate-interval.ts';
import { breakEven } from '../../risk.ts';
import type { ChainHead } from './events.ts';
import { assetName, countedAttempts, type Signal } from './signal.ts';

export interface RecordTotals {
  /** Those that are over. Withdrawn ones are not among them. */
  signals: number;
  withdrawn: number;
  /** Over with no result. They are in `losses` too. */
  unsettled: number;
  /** First entries, as are `losses` and `ties`. */
  wins: number;
  losses: number;
  ties: number;
  /** First-entry wins included. */
  wins_with_gales: number;
  /** The result of staking 1.00 on each first entry. */
  flat_net: string;
}

/** Ties are on neither side of a rate. A percent is null when nothing was won or lost. */
export interface RecordRates {
  win_percent: string | null;
  interval: WinRateInterval | null;
  break_even_percent: string | null;
  gale_win_percent: string | null;
  /** The result of staking 1.00 on each first entry and doubling at each gale. */
  gale_net: string;
}

export interface RecordFigures {
  totals: RecordTotals;
  rates: RecordRates;
}

/** `key` is a month such as `2026-05`, an asset's name, or an hour from `00` to `23`, in UTC. */
export interface RecordRow extends RecordFigures {
  key: string;
}

export interface RecordSummary extends RecordFigures {
  by_month: RecordRow[];
  by_asset: RecordRow[];
  by_hour: RecordRow[];
}

/** The public record as the server gives it. */
export interface SignalRecord extends RecordSummary {
  /** One page of the finished signals. */
  signals: Signal[];
  total: number;
  total_pages: number;
  has_examples: boolean;
  is_page_on: boolean;
  /** The figures are those of the chain up to `head`, at the time `now`. */
  head: ChainHead;
  now: string;
}

export const TALLY_FIELDS = [
  'signals',
  'withdrawn',
  'unsettled',
  'wins',
  'losses',
  'ties',
  'wins_with_gales',
  'losses_with_gales',
  'examples',
  'flat_cents',
  'gale_cents',
  'payout_hundredths',
] as const;

/** Whole numbers that add up, so that a server can keep running sums. A signal adds under 10^5. */
export type Tally = Record<(typeof TALLY_FIELDS)[number], number>;

export interface TallyRow extends Tally {
  facet: 'all' | 'month' | 'asset' | 'hour';
  key: string;
}

const NOTHING = Object.fromEntries(TALLY_FIELDS.map((field) => [field, 0])) as Tally;
const STAKE = 100n;

/** What a signal adds to the record once it is over. */
function tallyOf(signal: Signal): Tally {
  if (signal.withdrawal) return { ...NOTHING, withdrawn: 1 };
  const attempts = countedAttempts(signal);
  const payout = toCents(signal.payout);
  const money = attempts.map((attempt, gale) => {
    const stake = STAKE << BigInt(gale);
    return attempt === 'tie' ? 0n : attempt === 'win' ? percentOf(stake, payout) : -stake;
  });
  const [first, last] = [attempts[0], attempts.at(-1)];
  return {
    signals: 1,
    withdrawn: 0,
    unsettled: Number(!signal.attempts),
    wins: Number(first === 'win'),
    losses: Number(first === 'loss'),
    ties: Number(first === 'tie'),
    wins_with_gales: Number(last === 'win'),
    losses_with_gales: Number(last === 'loss'),
    examples: Number(signal.is_example),
    flat_cents: Number(money[0] ?? 0n),
    gale_cents: Number(money.reduce((sum, cents) => sum + cents, 0n)),
    payout_hundredths: first === 'tie' ? 0 : Number(payout),
  };
}

const percent = (wins: number, losses: number): string | null =>
  wins + losses > 0
    ? fromCents(divideRounded(10_000n * BigInt(wins), BigInt(wins + losses)))
    : null;

function figuresOf(tally: Tally): RecordFigures {
  const { signals, withdrawn, unsettled, wins, losses, ties, wins_with_gales } = tally;
  const flat_net = fromCents(BigInt(tally.flat_cents));
  const decided = wins + losses;
  const hasRate = wins >= 0 && losses >= 0 && decided > 0;
  return {
    totals: { signals, withdrawn, unsettled, wins, losses, ties, wins_with_gales, flat_net },
    rates: {
      win_percent: percent(wins, losses),
      interval: hasRate ? winRateInterval(wins, decided) : null,
      break_even_percent: hasRate
        ? breakEven(BigInt(tally.payout_hundredths), BigInt(decided))
        : null,
      gale_win_percent: percent(wins_with_gales, tally.losses_with_gales),
      gale_net: fromCents(BigInt(tally.gale_cents)),
    },
  };
}

/** Running sums of signals: in all, and by month, asset and hour. */
export class Tallies {
  private readonly byName: Map<string, TallyRow>;

  constructor(rows: readonly TallyRow[] = []) {
    this.byName = new Map(rows.map((row) => [`${row.facet} ${row.key}`, { ...row }]));
  }

  /** Counts a signal as if it were over, or with a `sign` of −1 takes it out again. */
  add(signal: Signal, sign: 1 | -1 = 1): void {
    const tally = tallyOf(signal);
    const places: [TallyRow['facet'], string][] = [['all', '']];
    // A withdrawn signal counts at once, while its asset and time are still secret.
    if (!signal.withdrawal) {
      const { entry_at } = signal;
      places.push(
        ['month', entry_at.slice(0, 7)],
        ['asset', assetName(signal)],
        ['hour', entry_at.slice(11, 13)],
      );
    }
    for (const [facet, key] of places) {
      const name = `${facet} ${key}`;
      const row = this.byName.get(name) ?? { facet, key, ...NOTHING };
      for (const field of TALLY_FIELDS) row[field] += sign * tally[field];
      this.byName.set(name, row);
    }
  }

  rows(): TallyRow[] {
    return [...this.byName.values()];
  }

  all(): Tally {
    return this.byName.get('all ') ?? NOTHING;
  }

  /** Each breakdown is in the order of its keys, and has no empty row. */
  summary(): RecordSummary {
    const by = (facet: TallyRow['facet']): RecordRow[] =>
      this.rows()
        .filter((row) => row.facet === facet && row.signals > 0)
        .sort((a, b) => (a.key < b.key ? -1 : 1))
        .map((row) => ({ key: row.key, ...figuresOf(row) }));
    const breakdowns = { by_month: by('month'), by_asset: by('asset'), by_hour: by('hour') };
    return { ...figuresOf(this.all()), ...breakdowns };
  }
}

/** Whether the record counts a signal yet, be it only as withdrawn. */
export function isCounted(signal: Signal, now: number): boolean {
  return Boolean(signal.attempts ?? signal.withdrawal) || Date.parse(signal.ends_at) <= now;
}

/** The record of these signals at a moment. Those that are coming or live are left out. */
export function summarizeSignals(signals: Iterable<Signal>, now: number): RecordSummary {
  const tallies = new Tallies();
  for (const signal of signals) if (isCounted(signal, now)) tallies.add(signal);
  return tallies.summary();
}
