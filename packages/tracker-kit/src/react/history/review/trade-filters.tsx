import { Button, Chip, Select } from '@app/ui';
import { ListFilter, X } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { DIRECTIONS } from '../../../day.ts';
import { POOLED, TRADE_FILTERS, type TradeFilter } from '../../../review/groups.ts';
import type { Review } from '../../../review/review.ts';
import { groupName, type FilterName } from './group-name.ts';
import { t } from './messages.ts';

export interface TradeFiltersProps {
  /** The period's groups, which are the choices. */
  review: Pick<Review, 'by' | 'conduct'>;
  filter: TradeFilter;
  onFilterChange: (filter: TradeFilter) => void;
}

/** A Select takes no empty value, and no key is a lone space. */
const ANY = ' ';

function keysOf({ by, conduct }: TradeFiltersProps['review'], name: FilterName): readonly string[] {
  if (name === 'outcome') return ['won', 'lost', 'tie'];
  if (name === 'direction') return DIRECTIONS;
  const groups = name === 'conduct' ? conduct : by[name];
  return groups.map(({ key }) => key).filter((key) => key !== POOLED);
}

/** The filters in force as chips that drop them, and a button that unfolds the rest. */
export function TradeFilters({ review, filter, onFilterChange }: TradeFiltersProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const panel = useId();
  const set = (name: FilterName, key: string): void =>
    onFilterChange({ ...filter, [name]: key === ANY ? undefined : key });
  const chosen = TRADE_FILTERS.flatMap((name) => {
    const key = filter[name];
    return key === undefined ? [] : { name, label: groupName(name, key) };
  });

  return (
    <div className="tk:flex tk:flex-col tk:gap-3 tk:border-b tk:px-4 tk:py-3 tk:sm:px-5">
      <div className="tk:flex tk:flex-wrap tk:items-center tk:gap-2">
        <Button
          variant="secondary"
          size="sm"
          aria-expanded={isOpen}
          aria-controls={panel}
          onClick={() => setOpen(!isOpen)}
        >
          <ListFilter />
          {t('filters')}
        </Button>
        {chosen.map(({ name, label }) => (
          <Chip
            key={name}
            pressed
            aria-label={t('filters.drop', { name: label })}
            onPressedChange={() => set(name, ANY)}
          >
            {label}
            <X />
          </Chip>
        ))}
        {chosen.length > 1 && (
          <Button variant="ghost" size="sm" onClick={() => onFilterChange({})}>
            {t('filters.clear')}
          </Button>
        )}
      </div>
      <div
        id={panel}
        hidden={!isOpen}
        className="tk:grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] tk:gap-3 tk:not-[[hidden]]:grid tk:sm:grid-cols-[repeat(auto-fill,minmax(12rem,1fr))]"
      >
        {TRADE_FILTERS.map((name) => {
          const value = filter[name] ?? ANY;
          // A filter outlasts a step to a period that has none of its trades.
          const keys = [...new Set([ANY, ...keysOf(review, name), value])];
          return (
            <Select
              key={name}
              label={t('name', { name })}
              options={keys.map((key) => ({
                value: key,
                label: key === ANY ? t('filters.any') : groupName(name, key),
              }))}
              value={value}
              onValueChange={(key) => set(name, key)}
            />
          );
        })}
      </div>
    </div>
  );
}
