import { Button } from '@app/ui';
import type { ReactElement } from 'react';
import { toCents } from '../../money.ts';
import { winRateInterval } from '../../odds/win-rate-interval.ts';
import { breakEven, DEFAULT_WIN_PERCENT } from '../../risk.ts';
import { MIN_TRADES_FOR_WIN_RATE, type Statistics } from '../../statistics.ts';
import { percent } from '../figures.tsx';
import { AmountField } from '../plan/amount-field.tsx';
import { t } from './messages.ts';
import { readWinRate } from './risk-wording.ts';

export interface WinRateProps {
  /** The win rate as typed. While it is empty or unreadable, the figures assume 50 and say so. */
  winRate: string;
  onWinRateChange: (winRate: string) => void;
  /** The trader's own record. Its win rate is offered from 30 trades on. */
  record?: Pick<Statistics, 'trades' | 'win_percent'> | undefined;
}

/** The win rate of a record that is long enough to go by, else null. */
export const measuredWinRate = (record: WinRateProps['record']): string | null =>
  record && record.trades >= MIN_TRADES_FOR_WIN_RATE ? record.win_percent : null;

function recordText(record: WinRateProps['record']): string {
  if (!record) return t('win.guess');
  const { trades } = record;
  const own = measuredWinRate(record);
  const interval = own && winRateInterval(Math.round((Number(own) * trades) / 100), trades);
  if (!interval) return t('win.tooFew', { least: MIN_TRADES_FOR_WIN_RATE, trades });
  const [low, high] = [percent(interval.low_percent), percent(interval.high_percent)];
  return t('win.own', { rate: percent(own), trades, low, high });
}

/** The win rate that the odds assume, beside the one that breaks even and the trader's own. */
export function WinRateField({
  winRate,
  onWinRateChange,
  record,
  payout,
}: WinRateProps & { payout: string }): ReactElement {
  const { value, error } = readWinRate(winRate);
  const own = measuredWinRate(record);
  return (
    <div className="tk:flex tk:flex-col tk:gap-2">
      <div className="tk:flex tk:flex-wrap tk:items-start tk:gap-x-4 tk:gap-y-2">
        <AmountField
          className="tk:w-28"
          label={t('win.label')}
          endAdornment="%"
          placeholder={DEFAULT_WIN_PERCENT}
          value={winRate}
          error={error}
          onValueChange={onWinRateChange}
        />
        <dl className="tk:flex tk:flex-col tk:gap-1.5 tk:text-sm">
          <dt className="tk:text-muted">{t('win.breakEven')}</dt>
          <dd
            translate="no"
            className="tk:flex tk:min-h-control tk:items-center tk:font-medium tk:tabular-nums"
          >
            {percent(breakEven(toCents(payout), 1n))}
          </dd>
        </dl>
      </div>
      <p className="tk:min-h-8 tk:text-xs tk:text-muted">{recordText(record)}</p>
      {record && own !== null && Number(own) !== Number(value) && (
        <Button variant="secondary" size="sm" onClick={() => onWinRateChange(own)}>
          {t('win.useOwn', { rate: percent(own), trades: record.trades })}
        </Button>
      )}
    </div>
  );
}
