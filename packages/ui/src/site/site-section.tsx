import { cx } from 'class-variance-authority';
import { useId, type ReactElement, type ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

export interface SiteSectionProps {
  /** For a link that scrolls here. The section stops clear of a `SiteHeader`. */
  id?: string;
  /** The heading, which also names the section as a region of the page. */
  title: string;
  /** A sentence or two under the heading. */
  lead: ReactNode;
  /** Smaller print under the lead. */
  note?: ReactNode;
  /** On a wide screen, puts the heading beside the content rather than above it. */
  beside?: boolean;
  /** One element: what the section shows. */
  children: ReactNode;
}

/** One band of a landing page, under a hairline. */
export function SiteSection({
  id,
  title,
  lead,
  note,
  beside = false,
  children,
}: SiteSectionProps): ReactElement {
  const titleId = useId();
  return (
    <section
      data-slot="site-section"
      id={id}
      aria-labelledby={titleId}
      className="ui:scroll-mt-16 ui:border-t"
    >
      <div
        className={cx(
          'ui:mx-auto ui:grid ui:max-w-6xl ui:grid-cols-1 ui:items-start ui:gap-x-16 ui:gap-y-8 ui:px-4 ui:py-16 ui:sm:px-6 ui:md:gap-y-12 ui:md:py-24',
          beside && 'ui:lg:grid-cols-[2fr_3fr]',
        )}
      >
        <div className="ui:flex ui:max-w-xl ui:flex-col ui:gap-4 ui:wrap-break-word">
          <h2 id={titleId} className="ui:text-3xl ui:font-semibold ui:text-balance ui:md:text-4xl">
            {title}
          </h2>
          <p className="ui:text-pretty ui:text-muted ui:md:text-lg">{ownText(lead)}</p>
          {note && <p className="ui:text-sm/6 ui:text-pretty ui:text-muted">{ownText(note)}</p>}
        </div>
        {children}
      </div>
    </section>
  );
}
