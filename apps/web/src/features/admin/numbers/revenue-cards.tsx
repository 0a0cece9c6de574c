import type { Numbers } from '@app/api/contract';
import { formatNumber } from '@app/messages/formats';
import { BarList, Card, CardContent, ColumnChart, EmptyState } from '@app/ui';
import type { ReactElement } from 'react';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { formatSum } from '../parts/formats.ts';
import { PageLink } from '../parts/page-link.tsx';
import { t } from './messages.ts';
import { monthColumns } from './month-columns.ts';

export function RevenueCards({
  currency,
  months,
  revenue,
  by_plan,
  by_method,
}: Numbers): ReactElement {
  const format = (amount: number): string => formatSum({ amount, currency });
  const detail = t('revenue.total', { amount: format(revenue), months: months.length });
  const paymentsOf = (filter: Record<string, string>): string =>
    `${adminPaths.payments}?${new URLSearchParams({ from: `${months[0]?.month}-01`, ...filter })}`;
  const splits = [
    { name: 'byPlan', field: 'plan', parts: by_plan },
    { name: 'byMethod', field: 'method', parts: by_method },
  ] as const;

  return (
    <>
      <Card className="lg:col-span-2" title={t('revenue')} description={t('revenue.means')}>
        <CardContent className="flex flex-col gap-2">
          <ColumnChart
            label={t('revenue')}
            leastStep={100}
            formatTick={(hundredths) =>
              formatNumber(hundredths / 100, { style: 'currency', currency, notation: 'compact' })
            }
            columns={monthColumns(months, 'span', (month) => ({
              values: [month.revenue],
              text: format(month.revenue),
              detail,
            }))}
          />
          <div>
            <PageLink to={paymentsOf({})}>{t('seePayments')}</PageLink>
          </div>
        </CardContent>{' '}
      </Card>
      {splits.map(({ name, field, parts }) => (
        <Card key={name} title={t(name)} description={t(`${name}.means`)}>
          {parts.length === 0 ? (
            <EmptyState title={t('noRevenue')} />
          ) : (
            <BarList
              label={t(name)}
              bars={parts.map((part) => ({
                id: part.id,
                label: <PageLink to={paymentsOf({ [field]: part.id })}>{part.name}</PageLink>,
                value: part.amount,
                text: format(part.amount),
              }))}
            />
          )}
        </Card>
      ))}
    </>
  );
}
