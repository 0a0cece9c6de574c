import type { ReactElement, ReactNode } from 'react';
import { Avatar } from '../display/avatar.tsx';
import { CardContent } from '../display/card-parts.tsx';
import { Card, type CardProps } from '../display/card.tsx';

export interface PersonCardProps extends Pick<CardProps, 'aria-label' | 'className'> {
  /** The full name, as a second-level heading. It also gives the avatar its initials. */
  name: string;
  /** `Badge` elements under the name. */
  badges?: ReactNode;
  /** A button opposite the name. On a phone it has a row of its own. */
  action?: ReactNode;
}

/** Whose page this is. */
export function PersonCard({ name, badges, action, ...card }: PersonCardProps): ReactElement {
  return (
    <Card {...card}>
      <CardContent className="ui:flex ui:flex-wrap ui:items-center ui:gap-4 ui:max-sm:*:data-[slot=button]:w-full">
        <Avatar name={name} size="lg" />
        <div className="ui:flex ui:min-w-0 ui:flex-1 ui:basis-40 ui:flex-col ui:gap-2">
          <h2 translate="no" className="ui:text-lg ui:font-semibold ui:wrap-anywhere">
            {name}
          </h2>
          {badges && <div className="ui:flex ui:flex-wrap ui:gap-2">{badges}</div>}
        </div>
        {action}
      </CardContent>
    </Card>
  );
}
