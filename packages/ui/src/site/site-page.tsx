import type { ReactElement, ReactNode } from 'react';
import { PageHeader } from '../layout/page-header.tsx';

export interface SitePageProps {
  /** The page's top-level heading. */
  title: string;
  /** A sentence under the heading. */
  description: string;
  /** For the same page inside an `AppShell`, which has its own margins and a smaller heading. */
  inShell?: boolean;
  /** The page's parts, one under another. */
  children: ReactNode;
}

/** A page of a public site, between its header and its footer. */
export function SitePage({
  title,
  description,
  inShell = false,
  children,
}: SitePageProps): ReactElement {
  return inShell ? (
    <div data-slot="site-page" className="ui:flex ui:flex-col ui:gap-6">
      <PageHeader title={title} description={description} />
      {children}
    </div>
  ) : (
    <div
      data-slot="site-page"
      className="ui:mx-auto ui:flex ui:max-w-6xl ui:flex-col ui:gap-8 ui:px-4 ui:py-12 ui:sm:px-6 ui:md:py-20"
    >
      <div className="ui:flex ui:max-w-3xl ui:flex-col ui:gap-4 ui:wrap-break-word ui:md:mb-4">
        <h1 className="ui:text-3xl ui:font-semibold ui:text-balance ui:md:text-5xl">{title}</h1>
        <p className="ui:max-w-2xl ui:text-pretty ui:text-muted ui:md:text-lg">{description}</p>
      </div>
      {children}
    </div>
  );
}
