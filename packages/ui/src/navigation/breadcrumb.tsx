import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from './messages.ts';
import { NavAnchor, type Routed } from './link.tsx';

export interface BreadcrumbProps extends Routed {
  /** From the top of the site down. The last is the current page, and is never a link. */
  items: readonly { label: string; href?: string }[];
  className?: string;
}

/** Shows where a page sits, and leads back up. A long label takes two lines, as a top bar has room for. */
export function Breadcrumb({ items, linkComponent, className }: BreadcrumbProps): ReactElement {
  return (
    <nav data-slot="breadcrumb" aria-label={t('breadcrumb')} className={className}>
      <ol className="ui:flex ui:min-w-0 ui:items-center ui:gap-1.5 ui:text-sm ui:text-muted">
        {items.map(({ label, href }, index) => {
          const last = index === items.length - 1;
          return (
            <li
              key={index}
              className="ui:flex ui:min-w-0 ui:items-center ui:gap-1.5 ui:first:shrink-0"
            >
              {index > 0 && (
                <ChevronRight className="ui:size-3.5 ui:shrink-0 ui:rtl:-scale-x-100" />
              )}
              {href && !last ? (
                <NavAnchor
                  link={{ label, href }}
                  linkComponent={linkComponent}
                  className="ui:flex ui:min-h-control-sm ui:min-w-control-sm ui:items-center ui:rounded-sm ui:transition-colors ui:hover:text-text"
                >
                  <span className="ui:line-clamp-2 ui:wrap-break-word">{label}</span>
                </NavAnchor>
              ) : (
                <span
                  aria-current={last ? 'page' : undefined}
                  className="ui:line-clamp-2 ui:wrap-break-word ui:aria-[current]:font-medium ui:aria-[current]:text-text"
                >
                  {label}
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </nav>
  );
}
