import {
  TradePanel,
  type EditorSubject,
  type TradePanelProps,
  type TradeSignal,
} from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';
import type { DeviceDay } from '../../offline/use-day.ts';
import { useDraft } from '../../offline/use-draft.ts';
import { useRecentAssets } from '../../offline/use-recent-assets.ts';
import { store, useStored } from '../../session/stored.ts';
import { reported, type DayActions } from './day-actions.ts';
import { t } from './messages.ts';
import { SignalSlot } from './signal-slot.tsx';

interface DayTradeProps extends Pick<TradePanelProps, 'ref' | 'warningFor'> {
  day: DeviceDay;
  actions: DayActions;
  /** Whether this is the day being traded, on which signals show. */
  isLive: boolean;
  onOpen: (subject: EditorSubject) => void;
}

export function DayTrade({ day, actions, isLive, onOpen, ...panel }: DayTradeProps): ReactElement {
  // Kept under the plan's own payout, so that a plan with a new one starts from that.
  const [payout, setPayout] = useDraft(`payout-over-${day.broker_percent}`, day.date);
  // A phone may drop the page while the broker is in front, between the stake and its result.
  const [stake, setStake] = useDraft('stake', day.date);
  const [signal, setSignal] = useState<TradeSignal>();
  // A payout that is typed for a signal, after its id, lasts through that signal's gales only.
  const [forSignal, setForSignal] = useDraft('signal-payout', day.date);
  const prefix = `${signal?.id} `;
  const signalPayout = forSignal?.startsWith(prefix) ? forSignal.slice(prefix.length) : undefined;
  return (
    <TradePanel
      {...panel}
      className="outline-none"
      day={day}
      assets={useRecentAssets()}
      stake={stake}
      onStakeChange={setStake}
      header={
        isLive && (
          <SignalSlot
            className="rounded-t-[inherit] border-b"
            marks={day.marks}
            onSignal={setSignal}
          />
        )
      }
      signal={signal}
      payout={signal ? signalPayout : payout}
      onPayoutChange={signal ? (typed) => setForSignal(prefix + typed) : setPayout}
      onMark={(mark) => reported(actions.add(mark))}
      onUndo={() => reported(actions.undo())}
      onMore={(action, terms) => onOpen({ action, terms })}
      shortcuts={useStored('shortcuts') !== 'off'}
      onShortcutsChange={(on) => store('shortcuts', on ? 'on' : 'off')}
    >
      {day.imported && <p className="text-sm text-muted">{t('importedDay')}</p>}
    </TradePanel>
  );
}
