import { useId, type ReactElement, type ReactNode } from 'react';

interface HomeSectionProps {
  id?: string;
  title: string;
  lead: ReactNode;
  /** On a wide screen, puts the heading beside the content rather than above it. */
  beside?: boolean;
  children: ReactNode;
}

export function HomeSection({ id, title, lead, beside, children }: HomeSectionProps): ReactElement {
  const titleId = useId();
  return (
    <section id={id} aria-labelledby={titleId} className="scroll-mt-16 border-t border-border">
      <div
        className={`mx-auto grid max-w-6xl grid-cols-1 items-start gap-x-16 gap-y-8 px-4 py-16 sm:px-6 md:gap-y-12 md:py-24 ${beside ? 'lg:grid-cols-[2fr_3fr]' : ''}`}
      >
        <div className="flex max-w-xl flex-col gap-4">
          <h2 id={titleId} className="text-3xl font-semibold text-balance md:text-4xl">
            {title}
          </h2>
          <div className="flex flex-col gap-4 text-pretty text-muted md:text-lg">{lead}</div>
        </div>
        {children}
      </div>
    </section>
  );
}
