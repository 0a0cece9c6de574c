import type { ReactElement, ReactNode } from 'react';
import { Badge } from '../display/badge.tsx';
import { Skeleton } from '../feedback/skeleton.tsx';

export interface HeroProps {
  /** A few words above the headline. Their room is kept without them, so they may arrive late. */
  tagline?: string;
  /** The page's top-level heading. Its place is held while it is undefined. */
  headline: string | undefined;
  /** What is on offer, in a sentence. */
  lead: string;
  /** One or two large buttons. */
  actions: ReactNode;
  /** Small print under the buttons, such as a warning. */
  note?: string;
  /** A picture or a working example, at full width. */
  children?: ReactNode;
}

/** The first screen of a landing page. */
export function Hero({
  tagline,
  headline,
  lead,
  actions,
  note,
  children,
}: HeroProps): ReactElement {
  return (
    <div
      data-slot="hero"
      className="ui:bg-[radial-gradient(70%_50%_at_50%_62%,var(--so-accent-soft),transparent)]"
    >
      <div className="ui:mx-auto ui:flex ui:max-w-6xl ui:flex-col ui:items-center ui:px-4 ui:pt-10 ui:pb-16 ui:sm:px-6 ui:md:pt-16 ui:md:pb-24">
        <div className="ui:min-h-6">{tagline ? <Badge tone="accent">{tagline}</Badge> : null}</div>
        <div className="ui:mt-5 ui:grid ui:min-h-[2lh] ui:w-full ui:place-items-center ui:text-center ui:text-4xl ui:font-semibold ui:text-balance ui:wrap-anywhere ui:sm:min-h-lh ui:lg:text-6xl">
          {headline ? (
            <h1 className="ui:min-w-0">{headline}</h1>
          ) : (
            <Skeleton className="ui:min-h-[0.8lh] ui:w-3/4" />
          )}
        </div>
        <p className="ui:mt-5 ui:mb-8 ui:max-w-xl ui:text-center ui:text-pretty ui:text-muted ui:md:text-lg">
          {lead}
        </p>
        <div className="ui:flex ui:max-w-full ui:flex-wrap ui:justify-center ui:gap-3">
          {actions}
        </div>
        {note && (
          <p className="ui:mt-5 ui:text-center ui:text-sm ui:text-balance ui:text-muted">{note}</p>
        )}
        {children && <div className="ui:mt-10 ui:w-full ui:md:mt-14">{children}</div>}
      </div>
    </div>
  );
}
