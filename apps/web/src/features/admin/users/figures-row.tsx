import type { Figures } from '@app/api/contract';
import { Card, StatGrid } from '@app/ui';
import type { ReactElement } from 'react';
import { LoadFailure } from '../../../api/load-failure.tsx';
import type { Read } from '../../../api/use-api.ts';
import { formatMonth, formatSum } from '../parts/formats.ts';
import { t } from './messages.ts';

function revenueHint({ month, other_revenue }: Figures): string {
  return other_revenue.reduce(
    (hint, money) => t('revenue.plus', { hint, amount: formatSum(money) }),
    t('revenue.month', { month: formatMonth(month) }),
  );
}

export function FiguresRow({ read }: { read: Read<'/admin/figures'> }): ReactElement {
  const figures = read.data?.data;
  if (read.error)
    return (
      <Card flush>
        <LoadFailure title={t('figures.failure')} read={read} className="py-4" />
      </Card>
    );

  const counts = (['active', 'on_trial', 'ending_soon'] as const).map((name) => ({
    label: t(`figures.${name}`),
    value: figures && t('figures.count', { count: figures[name] }),
    hint: t(`figures.${name}.hint`),
  }));
  const revenue = {
    label: t('revenue'),
    value: figures && formatSum(figures.revenue),
    hint: figures ? revenueHint(figures) : t('revenue.hint'),
  };
  return <StatGrid variant="cards" aria-label={t('figures')} stats={[...counts, revenue]} />;
}
