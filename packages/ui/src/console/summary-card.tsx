import type { ReactElement, ReactNode } from 'react';
import { CardContent } from '../display/card-parts.tsx';
import { Card, type CardProps } from '../display/card.tsx';
import { Stat } from '../display/stat.tsx';

export interface SummaryCardProps extends Pick<
  CardProps,
  'title' | 'actions' | 'headingLevel' | 'className'
> {
  /** What the leading figure is. */
  label: ReactNode;
  /** The leading figure, already formatted. */
  value: ReactNode;
  /** A `Badge` opposite the figure. */
  badge?: ReactNode;
  /** A sentence or two under the figure. */
  description?: ReactNode;
  /** Short points, listed with bullets. */
  points?: readonly string[];
  /** Small print. It lines up across the cards of a row. */
  footnote?: ReactNode;
}

/** One thing of several at a glance, led by its main figure. To sell a plan, use `PlanCard`. */
export function SummaryCard({
  label,
  value,
  badge,
  description,
  points = [],
  footnote,
  ...card
}: SummaryCardProps): ReactElement {
  return (
    <Card {...card}>
      <CardContent className="ui:flex ui:flex-col ui:gap-3 ui:text-sm ui:wrap-anywhere">
        <div className="ui:flex ui:items-end ui:justify-between ui:gap-3 ui:*:data-[slot=badge]:mb-1.5 ui:*:data-[slot=badge]:shrink-0">
          <Stat size="lg" label={label} value={value} />
          {badge}
        </div>
        {description && <p>{description}</p>}
        {points.length > 0 && (
          <ul className="ui:list-disc ui:ps-5 ui:text-muted">
            {points.map((point, index) => (
              <li key={index}>{point}</li>
            ))}
          </ul>
        )}
        {footnote && (
          <p className="ui:mt-auto ui:border-t ui:pt-3 ui:text-xs ui:text-muted">{footnote}</p>
        )}
      </CardContent>
    </Card>
  );
}
