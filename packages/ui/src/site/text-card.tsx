import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { CardContent } from '../display/card-parts.tsx';
import { Card, type CardProps } from '../display/card.tsx';
import { ownText } from '../text/own-text.tsx';

export interface TextCardProps extends Pick<
  CardProps,
  'title' | 'actions' | 'headingLevel' | 'className'
> {
  /** A sentence or two, which may hold a `TextLink`. */
  text: ReactNode;
  /** Where there is room, puts the buttons beside the text rather than under it. */
  beside?: boolean;
  /** Buttons. Under the text, they line up across the cards of a row. */
  children?: ReactNode;
}

/** A card that explains one thing, and may offer to do it. */
export function TextCard({ text, beside = false, children, ...card }: TextCardProps): ReactElement {
  return (
    <Card {...card}>
      <CardContent
        className={cx(
          'ui:flex ui:flex-col',
          beside
            ? 'ui:gap-3 ui:sm:flex-row ui:sm:flex-wrap ui:sm:items-center'
            : 'ui:-mt-2 ui:gap-4 ui:sm:items-start',
        )}
      >
        <p
          className={cx(
            'ui:grow ui:text-sm/6 ui:wrap-anywhere ui:text-muted',
            beside && 'ui:sm:basis-56',
          )}
        >
          {ownText(text)}
        </p>
        {children}
      </CardContent>
    </Card>
  );
}
