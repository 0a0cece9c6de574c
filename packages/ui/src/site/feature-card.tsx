import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { CardContent } from '../display/card-parts.tsx';
import { Card } from '../display/card.tsx';

export interface FeatureCardProps {
  /** Shown on a tinted tile. */
  icon: ReactNode;
  /** The feature's name, as a third-level heading. */
  title: string;
  /** What it does, in a sentence or two. */
  description: string;
  /** Short points with a tick each. They line up across the cards of a row. */
  points: readonly string[];
}

/** One thing that a product does. Put a row of them in a `SiteSection`. */
export function FeatureCard({ icon, title, description, points }: FeatureCardProps): ReactElement {
  return (
    <Card flush>
      <CardContent className="ui:flex ui:flex-col ui:p-6 ui:wrap-anywhere">
        <span className="ui:grid ui:size-10 ui:place-items-center ui:rounded-md ui:bg-accent-soft ui:text-accent ui:[&>svg]:size-5">
          {icon}
        </span>
        <h3 className="ui:mt-5 ui:text-lg ui:font-semibold">{title}</h3>
        <p className="ui:mt-2 ui:flex-1 ui:text-sm/6 ui:text-muted">{description}</p>
        <ul className="ui:mt-5 ui:flex ui:flex-col ui:gap-2.5 ui:border-t ui:pt-5 ui:text-sm">
          {points.map((point) => (
            <li key={point} className="ui:flex ui:gap-2">
              <Check className="ui:mt-0.5 ui:size-4 ui:shrink-0 ui:text-accent" />
              <span>{point}</span>
            </li>
          ))}
        </ul>
      </CardContent>
    </Card>
  );
}
