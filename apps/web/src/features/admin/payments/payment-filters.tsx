import { isDate } from '@app/tracker-kit';
import { DatePicker, Select } from '@app/ui';
import type { ReactElement } from 'react';
import type { Query, Reply } from '../../../api/client.ts';
import { t } from './messages.ts';

const KINDS = ['payment', 'renewal', 'refund', 'recovered', 'taken_back'] as const;
export const NO_FILTERS = { from: '', to: '', plan: '', method: '', kind: '' };
const ALL = '*';

type Filters = Omit<Query<'/admin/payments/export'>, 'search'>;

/** What the address asks for. A part that makes no sense is left out. */
export function filtersIn(params: URLSearchParams): Filters {
  const [from, to] = ['from', 'to'].map((name) => params.getAll(name).find(isDate));
  return {
    from,
    to,
    plan: params.get('plan') || undefined,
    method: params.get('method') || undefined,
    kind: KINDS.find((kind) => kind === params.get('kind')),
  };
}

interface PaymentFiltersProps {
  id: string;
  filters: Filters;
  choices: Pick<Reply<'get', '/admin/payments'>, 'plans' | 'methods'> | undefined;
  onChange: (values: Record<string, string>) => void;
  className: string;
}

export function PaymentFilters({
  id,
  filters,
  choices,
  onChange,
  className,
}: PaymentFiltersProps): ReactElement {
  const { from, to } = filters;
  const lists = {
    plan: choices?.plans ?? [],
    method: choices?.methods ?? [],
    kind: KINDS.map((kind) => ({ id: kind, name: t(`kind.${kind}`) })),
  };
  return (
    <div id={id} className={`grid grid-cols-2 gap-3 md:grid-cols-3 xl:grid-cols-5 ${className}`}>
      <DatePicker
        label={t('from')}
        placeholder={t('anyDay')}
        max={to}
        value={from ?? ''}
        onValueChange={(day) => onChange({ from: day })}
      />
      <DatePicker
        label={t('to')}
        placeholder={t('anyDay')}
        min={from}
        value={to ?? ''}
        onValueChange={(day) => onChange({ to: day })}
      />
      {(['plan', 'method', 'kind'] as const).map((name) => (
        <Select
          key={name}
          label={t(name)}
          options={[
            { value: ALL, label: t('all') },
            ...lists[name].map((choice) => ({ value: choice.id, label: choice.name })),
          ]}
          value={filters[name] ?? ALL}
          onValueChange={(value) => onChange({ [name]: value === ALL ? '' : value })}
        />
      ))}
    </div>
  );
}
