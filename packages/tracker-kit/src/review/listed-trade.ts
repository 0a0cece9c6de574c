import type { Direction } from '../day.ts';
import { fromCents } from '../money.ts';
import type { Outcome } from '../record/walk.ts';
import type { Lapse, ReviewedTrade } from './reviewed-trades.ts';

/** A trade as a list shows it. */
export interface ListedTrade {
  date: string;
  /** Its mark's, so unique within the date. */
  id: string;
  at: string | null;
  asset: string | null;
  direction: Direction | null;
  outcome: Outcome;
  stake: string;
  /** Null where a broker's statement did not give it. */
  broker_percent: string | null;
  result: string;
  /** Null for an imported trade on an imported day. */
  step: number | null;
  lapses: Lapse[];
}

export function listedTrade(date: string, trade: ReviewedTrade): ListedTrade {
  const { mark, direction, outcome, plan } = trade;
  return {
    date,
    id: mark.id ?? '',
    at: mark.at ?? null,
    asset: mark.asset ?? null,
    direction,
    outcome,
    stake: fromCents(trade.stake),
    broker_percent: mark.payout_estimated ? null : fromCents(trade.payout),
    result: fromCents(trade.result),
    step: plan?.step ?? null,
    lapses: plan?.lapses ?? [],
  };
}
