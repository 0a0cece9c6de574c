import type { Numbers } from '@app/api/contract';
import { Card, ColumnChart } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';
import { monthColumns } from './month-columns.ts';

const RATES = ['conversion', 'renewal', 'churn'] as const;

export function MemberCards({ months }: Pick<Numbers, 'months'>): ReactElement {
  return (
    <>
      <Card title={t('members')} description={t('members.means')}>
        <ColumnChart
          label={t('members')}
          series={[t('onPlan'), t('onTrial')]}
          formatTick={(count) => t('count', { count })}
          columns={monthColumns(months, 'end', ({ paid_members: paid, trial_members: trial }) => ({
            values: [paid, trial],
            text: t('count', { count: paid + trial }),
            detail: t('members.split', { paid, trial }),
          }))}
        />
      </Card>
      {RATES.map((rate) => (
        <Card key={rate} title={t(rate)} description={t(`${rate}.means`)}>
          <ColumnChart
            label={t(rate)}
            leastStep={5}
            formatTick={(percent) => t('percent', { share: percent / 100 })}
            columns={monthColumns(months, 'span', ({ [rate]: { count, of } }) => ({
              values: of ? [(100 * count) / of] : [],
              text: of ? t('percent', { share: count / of }) : '—',
              detail: t(`${rate}.of`, { count, of }),
            }))}
          />
        </Card>
      ))}
    </>
  );
}
