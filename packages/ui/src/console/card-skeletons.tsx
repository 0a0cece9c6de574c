import type { ReactNode } from 'react';
import { CardContent } from '../display/card-parts.tsx';
import { Card } from '../display/card.tsx';
import { Skeleton } from '../feedback/skeleton.tsx';
import { t } from './messages.ts';

export interface CardSkeletonsProps {
  /** How many cards are on their way. */
  count?: number;
}

/** Holds the place of cards that are loading, in their parent's grid or column, and says so once. */
export function CardSkeletons({ count = 2 }: CardSkeletonsProps): ReactNode {
  return Array.from({ length: count }, (_, index) => (
    <Card key={index} aria-busy>
      <CardContent className="ui:flex ui:flex-col ui:gap-5">
        {index === 0 && <output className="ui:sr-only">{t('loading')}</output>}
        <Skeleton className="ui:h-6 ui:w-40" />
        <Skeleton className="ui:w-3/4" />
        <Skeleton />
        <Skeleton className="ui:w-1/2" />
      </CardContent>
    </Card>
  ));
}
