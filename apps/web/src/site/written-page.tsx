import type { SitePage } from '@app/api/contract';
import { CardSkeletons, Markdown, markdownSections, type ClausesProps } from '@app/ui';
import type { ReactNode } from 'react';
import { LoadFailure } from '../api/load-failure.tsx';
import { useSitePage } from '../api/resources/site-pages.ts';
import { t } from './messages.ts';

interface WrittenPageProps {
  slug: SitePage['slug'];
  children: (page: SitePage) => ReactNode;
}

/** A text that the operator may edit, once it has loaded. */
export function WrittenPage({ slug, children }: WrittenPageProps): ReactNode {
  const read = useSitePage(slug);
  if (read.data) return children(read.data.data);
  return read.error ? <LoadFailure title={t('pageNotLoaded')} read={read} /> : <CardSkeletons />;
}

/** A clause for each of its headings. */
export function clausesOf({ markdown }: SitePage): ClausesProps['clauses'] {
  return markdownSections(markdown).map(({ title, text }) => ({
    title,
    text: <Markdown text={text} headingLevel={3} />,
  }));
}
