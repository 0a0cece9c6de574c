import type { Figures, FiguresReply } from '@app/api/contract';
import { Card, Skeleton, Stat } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { LoadFailure } from '../../api/load-failure.tsx';
import { formatMoney } from './parts/admin-text.ts';
import type { Read } from './parts/use-fresh.ts';

function revenueHint({ month, other_revenue }: Figures): string {
  const name = new Date(month).toLocaleDateString('en-GB', { month: 'long', timeZone: 'UTC' });
  const others = other_revenue.map((money) => `, plus ${formatMoney(money)}`).join('');
  return `${name} (UTC), net of refunds${others}`;
}

export function FiguresRow({ read }: { read: Read<FiguresReply> }): ReactElement {
  const figures = read.data?.data;
  if (read.error)
    return (
      <Card flush>
        <LoadFailure title="The figures could not be loaded" read={read} className="py-4" />
      </Card>
    );

  const figure = (label: string, value: string | number | undefined, hint: string): ReactNode => (
    <Card>
      <Stat
        label={label}
        value={value?.toLocaleString('en-US') ?? <Skeleton className="h-7 w-16" />}
        hint={hint}
      />
    </Card>
  );
  return (
    <section
      aria-label="Figures"
      aria-busy={!figures}
      className="grid grid-cols-2 gap-3 md:grid-cols-4 md:gap-4"
    >
      {figure('Active members', figures?.active, 'Trials included')}
      {figure('On trial', figures?.on_trial, 'No paid days ahead')}
      {figure('Ending within 7 days', figures?.ending_soon, 'Unless they renew')}
      {figure(
        'Revenue this month',
        figures && formatMoney(figures.revenue),
        figures ? revenueHint(figures) : 'This month (UTC), net of refunds',
      )}
    </section>
  );
}
