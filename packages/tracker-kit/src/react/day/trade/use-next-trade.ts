import { useCallback, useState } from 'react';
import type { NumberCheck } from '../../../check-settings.ts';
import type { AnyDay, AnyMark, Direction } from '../../../day.ts';
import { isBlank } from '../../../read-decimal.ts';
import { suggestionFor, type Suggestion } from '../../../record/suggestion.ts';
import { readPayout } from '../read-payout.ts';
import { readTypedAmount } from '../read-typed-amount.ts';

/** What a trade holds before its result is known. */
export type TradeTerms = Pick<
  AnyMark,
  'stake' | 'broker_percent' | 'asset' | 'direction' | 'signal_id'
>;

/** A signal, as the trade that follows it is recorded. */
export interface TradeSignal {
  id: string;
  /** With its `OTC`, if it has one. */
  asset: string;
  direction: Direction;
  payout: string;
}

export interface KeptTerms {
  /** Fills in the asset, direction and payout. A trade on that asset, that way, gets its id. */
  signal?: TradeSignal | undefined;
  /** The payout as typed, when the caller keeps it. Left out, it is the signal's, else the day's. */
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

/** A value that the trader sets. While there is a signal it has one of its own, and theirs waits. */
function useChoice<Value>(
  first: Value,
  signalId: string | undefined,
  signalled: Value,
): [Value, (value: Value) => void] {
  const [own, setOwn] = useState(first);
  const [changed, setChanged] = useState<{ signalId: string; value: Value }>();
  const change = useCallback(
    (value: Value) => (signalId === undefined ? setOwn(value) : setChanged({ signalId, value })),
    [signalId],
  );
  if (signalId === undefined) return [own, change];
  return [changed?.signalId === signalId ? changed.value : signalled, change];
}

/** Holds what the trader has set for the next trade. An empty field leaves it to the plan. */
export function useNextTrade(day: AnyDay, kept: KeptTerms): NextTrade {
  const { signal, payout: keptPayout, onPayoutChange, onStakeChange } = kept;
  const [heldStake, holdStake] = useState<string | null>(null);
  const [ownPayout, setOwnPayout] = useChoice<string | undefined>(undefined, signal?.id, undefined);
  const [asset, setAsset] = useChoice('', signal?.id, signal?.asset ?? '');
  const [direction, setDirection] = useChoice(undefined, signal?.id, signal?.direction);
  const [isChecked, setChecked] = useState(false);

  const ownStake = onStakeChange ? (kept.stake ?? null) : heldStake;
  // A payout is an asset's, so a trade on another is not booked at the signal's.
  const offered = signal?.asset === asset.trim() ? signal.payout : day.broker_percent;
  const payout = (onPayoutChange ? keptPayout : ownPayout) ?? offered;
  const payoutRead = isBlank(payout) ? null : readPayout(payout);
  const stakeRead = ownStake?.trim() ? readTypedAmount('stake', ownStake) : null;
  const errors = { stake: reasonOf(stakeRead), payout: reasonOf(payoutRead) };
  const unreadable = (['stake', 'payout'] as const).find((field) => errors[field]) ?? null;
  if (isChecked && !unreadable) setChecked(false);

  const [stake, broker_percent] = [valueOf(stakeRead), valueOf(payoutRead)];
  const planned = suggestionFor(day, { broker_percent });
  const next = stake ? suggestionFor(day, { broker_percent, stake }) : planned;
  const isOnSignal = signal?.asset === asset.trim() && signal.direction === direction;
  return {
    suggested: planned.stake,
    next,
    terms: {
      stake: next.stake,
      broker_percent: next.broker_percent,
      ...(asset.trim() && { asset: asset.trim() }),
      ...(direction && { direction }),
      ...(isOnSignal && { signal_id: signal.id }),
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
