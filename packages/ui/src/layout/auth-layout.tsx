import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { NavAnchor, type NavLink, type Routed } from '../navigation/link.tsx';
import { ownText } from '../text/own-text.tsx';

export interface AuthLayoutProps extends Routed {
  /** A `Logo`, shown above the card. */
  brand: ReactNode;
  /** The page's heading. */
  title: string;
  /** A sentence under the heading. */
  description?: ReactNode;
  /** A link in the top corner that leads back. */
  back?: NavLink;
  /** The opposite corner, such as a `ThemeSwitch`. */
  actions?: ReactNode;
  /** A line under the card, such as a link to sign up. */
  footer?: ReactNode;
  /** The form. */
  children?: ReactNode;
}

/** A whole page for one short form, such as signing in. */
export function AuthLayout({
  brand,
  title,
  description,
  back,
  actions,
  footer,
  linkComponent,
  children,
}: AuthLayoutProps): ReactElement {
  return (
    <div
      data-slot="auth-layout"
      className="ui:flex ui:min-h-dvh ui:flex-col ui:bg-surface ui:text-text"
    >
      <header className="ui:flex ui:h-16 ui:shrink-0 ui:items-center ui:px-4 ui:sm:px-6">
        {back && (
          <NavAnchor
            link={back}
            linkComponent={linkComponent}
            className="ui:flex ui:min-h-control ui:items-center ui:gap-1.5 ui:rounded-sm ui:text-sm ui:font-medium ui:text-muted ui:transition-colors ui:hover:text-text"
          >
            <ArrowLeft className="ui:size-4 ui:shrink-0 ui:rtl:-scale-x-100" />
            {back.label}
          </NavAnchor>
        )}
        <div className="ui:ms-auto ui:flex ui:items-center ui:gap-1">{actions}</div>
      </header>
      <main className="ui:mx-auto ui:flex ui:w-full ui:max-w-116 ui:flex-1 ui:flex-col ui:gap-6 ui:px-4 ui:pb-10 ui:sm:justify-center ui:sm:pb-24">
        <div className="ui:flex ui:justify-center">{brand}</div>
        <div className="ui:rounded-xl ui:border ui:bg-raised ui:p-5 ui:sm:p-8">
          <h1 className="ui:text-2xl ui:font-semibold ui:wrap-anywhere">{title}</h1>
          {description && (
            <p className="ui:mt-1.5 ui:text-sm ui:wrap-anywhere ui:text-muted">
              {ownText(description)}
            </p>
          )}
          {children && <div className="ui:mt-6">{ownText(children)}</div>}
        </div>
        {footer && <div className="ui:text-center ui:text-sm ui:text-muted">{ownText(footer)}</div>}
      </main>
    </div>
  );
}
