import { PageHeader } from '@app/ui';
import { use, type ReactElement, type ReactNode } from 'react';
import { UserContext } from '../session/use-user.ts';

interface SitePageProps {
  title: string;
  description: string;
  children: ReactNode;
}

/** Opens a page of the public site, or the same page in the sidebar layout, which has its own margins. */
export function SitePage({ title, description, children }: SitePageProps): ReactElement {
  if (use(UserContext)) {
    return (
      <div className="flex flex-col gap-6">
        <PageHeader title={title} description={description} />
        {children}
      </div>
    );
  }
  return (
    <div className="mx-auto flex max-w-6xl flex-col gap-8 px-4 py-12 sm:px-6 md:py-20">
      <div className="flex max-w-3xl flex-col gap-4 md:mb-4">
        <h1 className="text-3xl font-semibold text-balance md:text-5xl">{title}</h1>
        <p className="max-w-2xl text-pretty text-muted md:text-lg">{description}</p>
      </div>
      {children}
    </div>
  );
}
