import type { ReactElement, ReactNode } from 'react';

export interface CallToActionProps {
  /** What to do next, as a heading. */
  title: string;
  /** Why it is easy, in a sentence. */
  lead: string;
  /** One or two large buttons. */
  actions: ReactNode;
}

/** The last band of a landing page, which asks the reader to begin. */
export function CallToAction({ title, lead, actions }: CallToActionProps): ReactElement {
  return (
    <div
      data-slot="call-to-action"
      className="ui:border-t ui:bg-[radial-gradient(50%_90%_at_50%_100%,var(--so-accent-soft),transparent)] ui:px-4 ui:py-16 ui:text-center ui:wrap-break-word ui:md:py-24"
    >
      <h2 className="ui:text-3xl ui:font-semibold ui:text-balance ui:md:text-4xl">{title}</h2>
      <p className="ui:mt-4 ui:mb-8 ui:text-balance ui:text-muted ui:md:text-lg">{lead}</p>
      <div className="ui:flex ui:flex-wrap ui:justify-center ui:gap-3">{actions}</div>
    </div>
  );
}
