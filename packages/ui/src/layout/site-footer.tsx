import type { ReactElement, ReactNode } from 'react';
import { t } from './messages.ts';
import { NavAnchor, type NavLink, type Routed } from '../navigation/link.tsx';
import { ownText } from '../text/own-text.tsx';

export interface SiteFooterProps extends Routed {
  /** A `Logo`. */
  brand: ReactNode;
  /** A line under the brand. */
  tagline?: ReactNode;
  /** Titled lists of links. One with no links is left out. */
  groups: readonly { title: string; links: readonly NavLink[] }[];
  /** Small print, such as a risk warning. */
  note?: ReactNode;
  /** The copyright line. */
  copyright: ReactNode;
}

/** The footer of a public page. */
export function SiteFooter({
  brand,
  tagline,
  groups,
  note,
  copyright,
  linkComponent,
}: SiteFooterProps): ReactElement {
  return (
    <footer
      data-slot="site-footer"
      className="ui:border-t ui:bg-raised ui:text-sm ui:wrap-anywhere ui:text-muted"
    >
      <div className="ui:mx-auto ui:max-w-6xl ui:px-4 ui:pt-12 ui:pb-8 ui:sm:px-6">
        <div className="ui:flex ui:justify-between ui:gap-10 ui:max-md:flex-col">
          <div className="ui:flex ui:max-w-xs ui:flex-col ui:items-start ui:gap-3">
            {brand}
            {tagline && <p className="ui:text-muted">{ownText(tagline)}</p>}
          </div>
          <nav
            aria-label={t('footerNavigation')}
            className="ui:grid ui:grid-cols-2 ui:gap-8 ui:sm:auto-cols-fr ui:sm:grid-flow-col ui:sm:grid-cols-none ui:lg:gap-20"
          >
            {groups
              .filter(({ links }) => links.length > 0)
              .map(({ title, links }) => (
                <div key={title}>
                  <h2 className="ui:font-semibold ui:text-text">{title}</h2>
                  <ul className="ui:mt-2">
                    {links.map((link) => (
                      <li key={link.label}>
                        <NavAnchor
                          link={link}
                          linkComponent={linkComponent}
                          className="ui:flex ui:min-h-control-sm ui:items-center ui:rounded-sm ui:transition-colors ui:hover:text-text"
                        />
                      </li>
                    ))}
                  </ul>
                </div>
              ))}
          </nav>
        </div>
        <div className="ui:mt-10 ui:flex ui:justify-between ui:gap-x-10 ui:gap-y-3 ui:border-t ui:pt-6 ui:text-xs/5 ui:max-md:flex-col">
          {note && <p className="ui:max-w-2xl">{ownText(note)}</p>}
          <p className="ui:shrink-0">{ownText(copyright)}</p>
        </div>
      </div>
    </footer>
  );
}
