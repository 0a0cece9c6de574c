import { useState } from 'react';
import type { NumberCheck } from '../../../check-settings.ts';
import type { AnyDay, AnyMark, Direction } from '../../../day.ts';
import { isBlank } from '../../../read-decimal.ts';
import { suggestionFor, type Suggestion } from '../../../record/suggestion.ts';
import { readPayout } from '../read-payout.ts';
import { readTypedAmount } from '../read-typed-amount.ts';

/** What a trade holds before its result is known. */
export type TradeTerms = Pick<AnyMark, 'stake' | 'broker_percent' | 'asset' | 'direction'>;

export interface KeptTerms {
  /** The payout as typed, when the caller keeps it. Left out, it is the day's. */
  payout?: string | undefined;
  /** Hands the keeping of `payout` to the caller, so that it can outlast a reload. */
  onPayoutChange?: (typed: string) => void;
  /** The trader's own stake as typed, when the caller keeps it. Left out, the suggestion stands. */
  stake?: string | undefined;
  /** The same for `stake`. It gets `undefined` once the trade is recorded or the stake given up. */
  onStakeChange?: (typed: string | undefined) => void;
}

export interface NextTrade {
  /** The plan's stake at the payout on screen. */
  suggested: string;
  /** The trade as it would be recorded, with the trader's own stake if there is one. */
  next: Suggestion;
  terms: TradeTerms;
  /** The field that cannot be read, and so holds the trade back. */
  unreadable: 'stake' | 'payout' | null;
  /** Shown only after a press: a number is unreadable at moments while it is typed. */
  errors: { stake?: string | undefined; payout?: string | undefined };
  showErrors: () => void;
  /** Null while the suggestion stands. */
  ownStake: string | null;
  setOwnStake: (typed: string | null) => void;
  payout: string;
  setPayout: (typed: string) => void;
  asset: string;
  setAsset: (asset: string) => void;
  direction: Direction | undefined;
  setDirection: (direction: Direction | undefined) => void;
}

const valueOf = (read: NumberCheck | null): string | undefined =>
  read?.ok ? read.value : undefined;
const reasonOf = (read: NumberCheck | null): string | undefined =>
  read?.ok ? undefined : read?.reason;

/** Holds what the trader has set for the next trade. An empty field leaves it to the plan. */
export function useNextTrade(day: AnyDay, kept: KeptTerms): NextTrade {
  const { payout: keptPayout, onPayoutChange, onStakeChange } = kept;
  const [heldStake, holdStake] = useState<string | null>(null);
  const [ownPayout, setOwnPayout] = useState<string>();
  const [asset, setAsset] = useState('');
  const [direction, setDirection] = useState<Direction>();
  const [isChecked, setChecked] = useState(false);

  const ownStake = onStakeChange ? (kept.stake ?? null) : heldStake;
  const payout = (onPayoutChange ? keptPayout : ownPayout) ?? day.broker_percent;
  const payoutRead = isBlank(payout) ? null : readPayout(payout);
  const stakeRead = ownStake?.trim() ? readTypedAmount('stake', ownStake) : null;
  const errors = { stake: reasonOf(stakeRead), payout: reasonOf(payoutRead) };
  const unreadable = (['stake', 'payout'] as const).find((field) => errors[field]) ?? null;
  if (isChecked && !unreadable) setChecked(false);

  const [stake, broker_percent] = [valueOf(stakeRead), valueOf(payoutRead)];
  const planned = suggestionFor(day, { broker_percent });
  const next = stake ? suggestionFor(day, { broker_percent, stake }) : planned;
  return {
    suggested: planned.stake,
    next,
    terms: {
      stake: next.stake,
      broker_percent: next.broker_percent,
      ...(asset.trim() && { asset: asset.trim() }),
      ...(direction && { direction }),
    },
    unreadable,
    errors: isChecked ? errors : {},
    showErrors: () => setChecked(true),
    ownStake,
    setOwnStake: onStakeChange ? (typed) => onStakeChange(typed ?? undefined) : holdStake,
    payout,
    setPayout: onPayoutChange ?? setOwnPayout,
    asset,
    setAsset,
    direction,
    setDirection,
  };
}
