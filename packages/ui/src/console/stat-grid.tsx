import { cx } from 'class-variance-authority';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Card } from '../display/card.tsx';
import { Stat } from '../display/stat.tsx';
import { Skeleton } from '../feedback/skeleton.tsx';

export interface StatGridItem {
  /** What the figure is, unique in its grid. */
  label: string;
  /** The figure, already formatted. While it is undefined a placeholder holds its place. */
  value: ReactNode;
  /** A quiet line under the figure. */
  hint?: ReactNode;
}

export interface StatGridProps extends Omit<ComponentProps<'section'>, 'children'> {
  /** The figures, in order. */
  stats: readonly StatGridItem[];
  /** `cards` frames each figure. `plain` is for the inside of a card, `footer` for the end of a form. */
  variant?: 'cards' | 'plain' | 'footer';
}

/** Figures side by side: two in a row on a phone, and up to four where there is room. */
export function StatGrid({
  stats,
  variant = 'plain',
  className,
  ...props
}: StatGridProps): ReactElement {
  const framed = variant === 'cards';
  return (
    <section
      data-slot="stat-grid"
      aria-busy={stats.some(({ value }) => value === undefined)}
      {...props}
      className={cx(
        'ui:grid ui:grid-cols-2',
        stats.length === 3 && 'ui:md:grid-cols-3',
        stats.length > 3 && 'ui:md:grid-cols-4',
        framed ? 'ui:gap-3 ui:md:gap-4' : 'ui:gap-4',
        variant === 'footer' && 'ui:border-t ui:pt-4',
        className,
      )}
    >
      {stats.map(({ label, value, hint }) => {
        const placeholder = <Skeleton className={cx('ui:w-16', framed ? 'ui:h-7' : 'ui:h-6')} />;
        const stat = (
          <Stat
            key={label}
            size={framed ? 'md' : 'sm'}
            label={label}
            value={value === undefined ? placeholder : value}
            hint={hint}
          />
        );
        return framed ? <Card key={label}>{stat}</Card> : stat;
      })}
    </section>
  );
}
