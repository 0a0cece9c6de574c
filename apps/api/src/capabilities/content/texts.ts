import type { Services } from '../../platform/services.ts';
import type { TextSubject } from '../../platform/site/own-texts.ts';
import { builtInSiteText, SITE_TEXTS } from '../../platform/site/site-texts.ts';
import { readSite } from '../../platform/site/site.ts';
import { t } from './messages.ts';
import { pageSubjects } from './pages/page-texts.ts';
import { addSectionRequest, siteRequest } from './staff-schemas.ts';
import { listAdminTutorials } from './tutorial-editing.ts';

const LABELS = {
  tagline: 'taglineLabel',
  hero_headline: 'headlineLabel',
  office_address: 'officeAddressLabel',
} as const;

export async function contentSubjects(
  source: Pick<Services, 'db' | 'log'>,
): Promise<TextSubject[]> {
  const site = await readSite(source);
  const settings: TextSubject = {
    kind: 'site',
    id: 'site',
    title: () => site.name,
    fields: SITE_TEXTS.map((name) => ({
      name,
      label: () => t(LABELS[name]),
      shape: name === 'office_address' ? 'lines' : 'line',
      base: site[name],
      rule: siteRequest.shape[name],
      builtIn: builtInSiteText(site, name),
    })),
  };
  const tutorials = (await listAdminTutorials(source.db))
    .flatMap((section) => [section, ...section.lectures])
    .map(({ id, title }): TextSubject => ({
      kind: 'tutorial',
      id,
      title: () => title,
      fields: [
        {
          name: 'title',
          label: () => t('titleLabel'),
          shape: 'line',
          base: title,
          rule: addSectionRequest.shape.title,
        },
      ],
    }));
  return [settings, ...(await pageSubjects(source.db, site)), ...tutorials];
}
