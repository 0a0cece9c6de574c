import { formatList } from '@app/messages/formats';
import type { PageSlug } from '../../../platform/site/pages.ts';
import type { Site } from '../../../platform/site/schemas.ts';
import { t } from './defaults/messages.ts';

type Key = Parameters<typeof t>[0];
type Section = Key extends infer Each ? (Each extends `${infer Name}Title` ? Name : never) : never;

const KEYS = Object.keys(t.compiled);

/** A page's sections, in the catalogue's order, each under its heading. */
function sections(slug: PageSlug, { brokers }: Site): string[] {
  const values = { brokers: formatList(brokers), first: brokers[0] ?? '' };
  return KEYS.filter((key) => key.startsWith(`${slug}.`) && key.endsWith('Title'))
    .map((key) => key.slice(0, -'Title'.length) as Section)
    .map((name) => `## ${t(`${name}Title`)}\n\n${t(`${name}Text`, values)}`);
}

/** The Markdown of a page that the operator has not edited. */
export function defaultPage(slug: PageSlug, site: Site): string {
  const paragraphs = (): string[] =>
    KEYS.filter((key) => key.startsWith('about.')).map((key) =>
      t(key as Extract<Key, `about.${string}`>),
    );
  return (slug === 'about' ? paragraphs() : sections(slug, site)).join('\n\n');
}
