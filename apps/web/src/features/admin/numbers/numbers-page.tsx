import { PageFrame, Select } from '@app/ui';
import type { ReactElement } from 'react';
import { useNumbers } from '../../../api/resources/admin-numbers.ts';
import { useQuery } from '../../../routing/use-query.ts';
import { Loaded } from '../parts/loaded.tsx';
import { MemberCards } from './member-cards.tsx';
import { t } from './messages.ts';
import { RevenueCards } from './revenue-cards.tsx';

const PERIODS = [6, 12, 24];

export default function NumbersPage(): ReactElement {
  const [params, change] = useQuery();
  const months = PERIODS.find((count) => String(count) === params.get('months')) ?? 12;
  const read = useNumbers({ months, currency: params.get('currency') ?? undefined });
  const { currencies = [], currency = '' } = read.data?.data ?? {};
  const choose = (name: string) => (value: string) => change({ [name]: value });

  return (
    <PageFrame
      title={t('title')}
      description={t('description')}
      actions={
        <>
          {currencies.length > 1 && (
            <Select
              hideLabel
              label={t('currency')}
              options={currencies.map((value) => ({ value, label: value.toUpperCase() }))}
              value={currency}
              onValueChange={choose('currency')}
            />
          )}
          <Select
            hideLabel
            className="min-w-44"
            label={t('period')}
            options={PERIODS.map((count) => ({
              value: String(count),
              label: t('months', { months: count }),
            }))}
            value={String(months)}
            onValueChange={choose('months')}
          />
        </>
      }
    >
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2" aria-busy={read.isLoading}>
        <Loaded hideStale read={read} failure={t('failure')} cards={4}>
          {(numbers) => (
            <>
              <RevenueCards {...numbers} />
              <MemberCards months={numbers.months} />
            </>
          )}
        </Loaded>
      </div>
    </PageFrame>
  );
}
