import { Alert, Card, CardContent, Stat } from '@app/ui';
import type { ReactElement } from 'react';
import { formatDate } from '../../../dates.ts';
import type { ReplayEnd, SignalReplay } from '../../../signals/own/replay.ts';
import { useMoney } from '../../currency.tsx';
import { ProfitChart } from '../../history/profit-chart.tsx';
import { StatisticsPanel } from '../../history/statistics-panel.tsx';
import { t } from './messages.ts';
import { FOUR_FIGURES } from './own-result.tsx';

export interface ReplayResultProps {
  /** From `replaySignals`. */
  replay: SignalReplay;
}

/** What a plan would have made of a period's signals, in the same figures as History. */
export function ReplayResult({ replay }: ReplayResultProps): ReactElement {
  const money = useMoney();
  const { days, closing_balance, stopped_on } = replay;
  const count = (...ends: ReplayEnd[]): number =>
    days.filter(({ ended }) => ends.includes(ended)).length;
  return (
    <>
      {stopped_on && <Alert type="warning">{t('stopped', { date: formatDate(stopped_on) })}</Alert>}
      <StatisticsPanel days={days} />
      <Card title={t('replay')}>
        <CardContent className="tk:@container tk:flex tk:flex-col tk:gap-5">
          <div className={FOUR_FIGURES}>
            <Stat
              label={t('closing')}
              value={money(closing_balance)}
              hint={t('opening', { balance: money(days[0]?.init_balance ?? closing_balance) })}
            />
            <Stat label={t('largest')} value={money(replay.largest_stake)} />
            <Stat
              label={t('replayTaken')}
              value={replay.taken}
              hint={t('left', { count: replay.left })}
            />
            <Stat
              label={t('ends')}
              value={`${count('target')} / ${days.length}`}
              hint={t('endsHint', { stopped: count('stop_loss', 'balance') })}
            />
          </div>
          <p className="tk:text-sm tk:text-muted">{t('caveat')}</p>
        </CardContent>
      </Card>
      <ProfitChart key={`${days[0]?.date} ${days.length}`} days={days} />
    </>
  );
}
