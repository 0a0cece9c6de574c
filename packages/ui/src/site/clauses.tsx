import { useId, type ReactElement, type ReactNode } from 'react';
import { ownText } from '../text/own-text.tsx';

export interface ClausesProps {
  /** The heading, which also names this part as a region of the page. */
  title: string;
  /** A sentence under the heading. On a wide screen both stay in view beside the clauses. */
  summary: ReactNode;
  /** Each under its heading. One with an empty title has no heading and no number. */
  clauses: readonly { title: string; text: ReactNode }[];
  /** Numbers them, so that one can be referred to. */
  numbered?: boolean;
}

/** One part of a policy or of a set of terms, in a `SitePage`. */
export function Clauses({ title, summary, clauses, numbered = false }: ClausesProps): ReactElement {
  const titleId = useId();
  const List = numbered ? 'ol' : 'ul';
  return (
    <section
      data-slot="clauses"
      aria-labelledby={titleId}
      className="ui:grid ui:items-start ui:gap-x-16 ui:gap-y-8 ui:border-t ui:pt-8 ui:pb-4 ui:wrap-anywhere ui:md:pt-12 ui:lg:grid-cols-3"
    >
      <div className="ui:flex ui:flex-col ui:gap-2 ui:lg:sticky ui:lg:top-24">
        <h2 id={titleId} className="ui:text-2xl ui:font-semibold">
          {title}
        </h2>
        <p className="ui:text-sm/6 ui:text-muted">{ownText(summary)}</p>
      </div>
      <List className="ui:flex ui:max-w-2xl ui:flex-col ui:gap-7 ui:lg:col-span-2">
        {clauses.map((clause, index) => (
          <li key={index} className="ui:flex ui:gap-3">
            {numbered && clause.title && (
              <span
                aria-hidden
                translate="no"
                className="ui:w-6 ui:shrink-0 ui:font-medium ui:text-accent ui:tabular-nums"
              >
                {clauses.slice(0, index + 1).filter((each) => each.title).length}
              </span>
            )}
            <div className="ui:flex ui:min-w-0 ui:flex-col ui:gap-1">
              {clause.title && <h3 className="ui:font-semibold">{clause.title}</h3>}
              <div className="ui:text-base/7 ui:text-muted">{clause.text}</div>
            </div>
          </li>
        ))}
      </List>
    </section>
  );
}
