import { DEFAULT_WIN_PERCENT } from '@app/tracker-kit';
import { measuredWinRate, type RiskCardProps } from '@app/tracker-kit/react';
import { useWinRecord } from '../../../api/resources/win-record.ts';
import { useAccount } from '../../../offline/use-account.ts';
import { store, useStored } from '../../../session/stored.ts';

/** The rate that the trader has typed, else the chosen account's measured one, else 50. */
export function useWinRate(): Pick<RiskCardProps, 'winRate' | 'onWinRateChange' | 'record'> {
  const record = useWinRecord(useAccount().id).data;
  const measured = measuredWinRate(record);
  return {
    record,
    winRate: useStored('winRate') ?? measured ?? DEFAULT_WIN_PERCENT,
    // Not stored as a number, so that it follows the record as that grows.
    onWinRateChange: (typed) => store('winRate', typed === measured ? null : typed),
  };
}
