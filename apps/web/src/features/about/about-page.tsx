import { Card, Prose, SitePage } from '@app/ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '../../api/resources/site.ts';
import { OutsideButton } from '../../site/links.tsx';
import { t } from './messages.ts';

const PARAGRAPHS = [
  'programme',
  'mission',
  'signals',
  'tracker',
  'cost',
  'lessons',
  'money',
  'risk',
] as const;

export default function AboutPage(): ReactElement {
  const { site } = useSite();
  const ask = site && (
    <Card title={t('askTitle')} description={t('askText')}>
      <OutsideButton to={site.messaging_channel_url}>
        {t('getInTouch')}
        <ArrowUpRight className="rtl:-scale-x-100" />
      </OutsideButton>
    </Card>
  );
  return (
    <SitePage title={t('title')} description={t('description')}>
      <Prose paragraphs={PARAGRAPHS.map((key) => t(key))} shownAtFirst={2} aside={ask} />
    </SitePage>
  );
}
