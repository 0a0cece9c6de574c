import { fromCents } from '../money.ts';
import { POOLED } from './groups.ts';
import type { ReviewedTrade } from './reviewed-trades.ts';

/** Some trades, added up. */
export interface Group {
  key: string;
  wins: number;
  losses: number;
  ties: number;
  result: string;
  /** The payout percents of the wins and losses, added up. */
  payout_total: string;
}

/** A group as it is stored, with its sums in hundredths. */
export type Packed = [
  key: string,
  wins: number,
  losses: number,
  ties: number,
  result: string,
  payouts: number,
];

/** More than a broker has assets, or a day has quarter hours. */
const MAX_GROUPS = 300;

type Sums = Pick<Group, 'wins' | 'losses' | 'ties'> & { result: bigint; payouts: number };

/** Adds trades up by a key. Past its limit it pools new keys, so that it loses none of the money. */
export class Tally {
  private readonly sums = new Map<string, Sums>();

  private of(wanted: string): Sums {
    const key = this.sums.size < MAX_GROUPS || this.sums.has(wanted) ? wanted : POOLED;
    let sums = this.sums.get(key);
    if (!sums) this.sums.set(key, (sums = { wins: 0, losses: 0, ties: 0, result: 0n, payouts: 0 }));
    return sums;
  }

  count(key: string, { outcome, result, payout }: ReviewedTrade): void {
    const sums = this.of(key);
    sums[outcome === 'won' ? 'wins' : outcome === 'lost' ? 'losses' : 'ties'] += 1;
    sums.result += result;
    if (outcome !== 'tie') sums.payouts += Number(payout);
  }

  merge(key: string, [, wins, losses, ties, result, payouts]: Packed): void {
    const sums = this.of(key);
    sums.wins += wins;
    sums.losses += losses;
    sums.ties += ties;
    sums.result += BigInt(result);
    sums.payouts += payouts;
  }

  packed(): Packed[] {
    return [...this.sums].map(([key, { wins, losses, ties, result, payouts }]) => [
      key,
      wins,
      losses,
      ties,
      String(result),
      payouts,
    ]);
  }

  groups(): Group[] {
    return [...this.sums].map(([key, { result, payouts, ...counts }]) => ({
      key,
      ...counts,
      result: fromCents(result),
      payout_total: fromCents(BigInt(payouts)),
    }));
  }
}

export const tradesIn = ({ wins, losses, ties }: Group): number => wins + losses + ties;
