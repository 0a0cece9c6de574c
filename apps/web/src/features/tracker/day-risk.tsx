import type { WinRateReply } from '@app/api/contract';
import { DEFAULT_WIN_PERCENT, type DaySettings } from '@app/tracker-kit';
import { RiskPanel, RiskSummary, type RiskPanelProps } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { useApi } from '../../api/use-api.ts';
import { store, useStored } from '../../session/stored.ts';

function useWinRate(): string {
  return useStored('winRate') ?? DEFAULT_WIN_PERCENT;
}

export function DayRisk(props: Pick<RiskPanelProps, 'settings' | 'day'>): ReactElement {
  const record = useApi<WinRateReply>('/tracker/win-rate').data?.data;
  return (
    <RiskPanel
      {...props}
      record={record}
      winRate={useWinRate()}
      onWinRateChange={(typed) => store('winRate', typed)}
    />
  );
}

/** For narrow screens, where the panel comes only after the Calculate button. */
export function RiskBeforeCalculate({ settings }: { settings: DaySettings }): ReactElement {
  return <RiskSummary settings={settings} winRate={useWinRate()} className="xl:hidden" />;
}
