import type { DeskSignal } from '@app/api/contract';
import { AmendDialog, DeskControls, SignalList } from '@app/tracker-kit/react';
import { phaseOf } from '@app/tracker-kit/signals';
import { useState, type ReactElement } from 'react';
import type { DeskActions } from './desk-actions.ts';
import { t } from './messages.ts';

export const AWAITING_ID = 'awaiting';

interface DeskListsProps {
  /** Newest first. */
  signals: readonly DeskSignal[];
  now: number;
  actions: DeskActions;
}

/** Unknown posts that can still be acted on: a signal's own is of no more use once it has entered. */
export function doubtsOf({ delivery, entry_at }: DeskSignal, now: number): number {
  return delivery.telegram.filter(
    ({ status, type }) =>
      status === 'unknown' && (type !== 'published' || now < Date.parse(entry_at)),
  ).length;
}

export function DeskLists({ signals, now, actions }: DeskListsProps): ReactElement {
  const [amending, setAmending] = useState<DeskSignal | null>(null);
  const inPhase = (...phases: string[]): DeskSignal[] =>
    signals.filter((signal) => phases.includes(phaseOf(signal, now)));
  const shared = {
    now,
    renderExtra: (signal: DeskSignal) => (
      <DeskControls
        signal={signal}
        now={now}
        onResult={(attempts) => actions.settle(signal.id, attempts)}
        onAmend={() => setAmending(signal)}
        onDecide={(position, decision) => actions.decide(position, decision)}
      />
    ),
  };
  return (
    <>
      {/* Oldest first, so that a signal that enters moves no button above it. */}
      <SignalList
        {...shared}
        id={AWAITING_ID}
        className="scroll-mt-20"
        title={t('awaiting')}
        description={t('awaitingAbout')}
        empty={t('noneAwaiting')}
        pageSize={20}
        signals={inPhase('live', 'unsettled').toReversed()}
      />
      <SignalList
        {...shared}
        title={t('coming')}
        empty={t('noneComing')}
        pageSize={20}
        signals={inPhase('coming').toReversed()}
      />
      <SignalList
        {...shared}
        title={t('finished')}
        empty={t('noneFinished')}
        pageSize={5}
        signals={inPhase('settled', 'withdrawn').toSorted(
          (a, b) => doubtsOf(b, now) - doubtsOf(a, now),
        )}
      />
      {amending && (
        <AmendDialog
          signal={amending}
          now={now}
          onCorrect={(attempts, reason) => actions.correct(amending.id, attempts, reason)}
          onWithdraw={(reason) => actions.withdraw(amending.id, reason)}
          onClose={() => setAmending(null)}
        />
      )}
    </>
  );
}
