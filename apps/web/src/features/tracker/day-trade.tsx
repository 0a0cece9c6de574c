import { TradePanel, type EditorSubject, type TradePanelProps } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import type { DeviceDay } from '../../offline/use-day.ts';
import { useDraft } from '../../offline/use-draft.ts';
import { useRecentAssets } from '../../offline/use-recent-assets.ts';
import { store, useStored } from '../../session/stored.ts';
import { reported, type DayActions } from './day-actions.ts';

interface DayTradeProps extends Pick<TradePanelProps, 'ref' | 'warningFor'> {
  day: DeviceDay;
  actions: DayActions;
  onOpen: (subject: EditorSubject) => void;
}

export function DayTrade({ day, actions, onOpen, ...panel }: DayTradeProps): ReactElement {
  // Kept under the plan's own payout, so that a plan with a new one starts from that.
  const [payout, setPayout] = useDraft(`payout-over-${day.broker_percent}`, day.date);
  // A phone may drop the page while the broker is in front, between the stake and its result.
  const [stake, setStake] = useDraft('stake', day.date);
  return (
    <TradePanel
      {...panel}
      className="outline-none"
      day={day}
      assets={useRecentAssets()}
      stake={stake}
      onStakeChange={setStake}
      payout={payout}
      onPayoutChange={setPayout}
      onMark={(mark) => reported(actions.add(mark))}
      onUndo={() => reported(actions.undo())}
      onMore={(action, terms) => onOpen({ action, terms })}
      shortcuts={useStored('shortcuts') !== 'off'}
      onShortcutsChange={(on) => store('shortcuts', on ? 'on' : 'off')}
    />
  );
}
