import type { ReactElement, ReactNode } from 'react';
import { TextLink } from '../actions/text-link.tsx';
import { Skeleton } from '../feedback/skeleton.tsx';

export interface ContactWay {
  /** What kind of way it is. No two of a list share one. */
  label: string;
  /** Shown before the label. */
  icon: ReactNode;
  /** An address, with its line breaks, or a link's words. An empty one leaves the way out. */
  text: string | undefined;
  /** Makes the text a link. A web address opens in a new tab. */
  href?: string;
  /** Keeps the browser's page translation off the text: for an address. */
  verbatim?: boolean;
}

export interface ContactListProps {
  /** The ways, in order of preference. */
  ways: readonly ContactWay[];
  /** Shows every label, and holds the place of its text. */
  loading?: boolean;
}

function Way({ text, href }: ContactWay): ReactElement {
  if (!href) return <span>{text}</span>;
  const newTab = /^https?:/i.test(href) && { target: '_blank', rel: 'noreferrer' };
  return (
    <TextLink href={href} {...newTab}>
      {text}
    </TextLink>
  );
}

/** The ways to reach someone. */
export function ContactList({ ways, loading = false }: ContactListProps): ReactElement {
  return (
    <ul data-slot="contact-list" className="ui:flex ui:flex-col ui:gap-6 ui:pt-2 ui:text-sm">
      {ways
        .filter(({ text }) => loading || text)
        .map((way) => (
          <li key={way.label} className="ui:flex ui:gap-3">
            <span className="ui:mt-0.5 ui:shrink-0 ui:text-muted ui:[&>svg]:size-4">
              {way.icon}
            </span>
            <div className="ui:flex ui:min-w-0 ui:flex-col ui:gap-1 ui:wrap-anywhere">
              <p className="ui:text-muted">{way.label}</p>
              <p translate={way.verbatim ? 'no' : undefined} className="ui:whitespace-pre-line">
                {loading ? (
                  <Skeleton className="ui:my-0.5 ui:w-40 ui:max-w-full" />
                ) : (
                  <Way {...way} />
                )}
              </p>
            </div>
          </li>
        ))}
    </ul>
  );
}
