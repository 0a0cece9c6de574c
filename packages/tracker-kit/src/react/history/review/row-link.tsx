import type { LinkComponent } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';

/** How a list's rows become links. */
export interface Linked<Subject> {
  /** Where a row leads. */
  hrefOf: (subject: Subject) => string;
  /** Draws each link, so that any router can. A plain `<a>` by default. */
  linkComponent?: LinkComponent | undefined;
}

interface RowLinkProps {
  /** Null for a row that leads nowhere. */
  href: string | null;
  linkComponent: LinkComponent | undefined;
  className: string;
  children: ReactNode;
}

/** A row of a flush card's list. */
export function RowLink({ href, linkComponent, className, children }: RowLinkProps): ReactElement {
  const Anchor = linkComponent ?? 'a';
  const look = cx(
    'tk:min-h-11 tk:px-4 tk:py-2.5 tk:text-sm tk:-outline-offset-2 tk:transition-colors tk:sm:px-5 tk:[&[href]]:hover:bg-subtle',
    className,
  );
  return (
    <li className="tk:not-last:border-b">
      {href === null ? (
        <div className={look}>{children}</div>
      ) : (
        <Anchor href={href} className={look}>
          {children}
        </Anchor>
      )}
    </li>
  );
}
