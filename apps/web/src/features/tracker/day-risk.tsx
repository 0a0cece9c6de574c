import type { WinRateReply } from '@app/api/contract';
import { DEFAULT_WIN_PERCENT } from '@app/tracker-kit';
import { RiskPanel, type RiskPanelProps } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { useApi } from '../../api/use-api.ts';
import { store, useStored } from '../../session/stored.ts';

export function DayRisk(props: Pick<RiskPanelProps, 'settings' | 'currentStep'>): ReactElement {
  const record = useApi<WinRateReply>('/tracker/win-rate').data?.data;
  const winRate = useStored('winRate') ?? DEFAULT_WIN_PERCENT;
  return (
    <RiskPanel
      {...props}
      record={record}
      winRate={winRate}
      onWinRateChange={(typed) => store('winRate', typed)}
    />
  );
}
