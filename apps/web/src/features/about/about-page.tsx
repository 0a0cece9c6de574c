import { Card, Markdown, markdownBlocks, Prose, SitePage } from '@app/ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '../../api/resources/site.ts';
import { OutsideButton } from '../../site/links.tsx';
import { WrittenPage } from '../../site/written-page.tsx';
import { t } from './messages.ts';

export default function AboutPage(): ReactElement {
  const { site } = useSite();
  const ask = site?.messaging_channel_url && (
    <Card title={t('askTitle')} description={t('askText')}>
      <OutsideButton to={site.messaging_channel_url}>
        {t('getInTouch')}
        <ArrowUpRight className="rtl:-scale-x-100" />
      </OutsideButton>
    </Card>
  );
  return (
    <SitePage title={t('title')} description={t('description')}>
      <WrittenPage slug="about">
        {({ markdown }) => (
          <Prose
            paragraphs={markdownBlocks(markdown).map((text) => (
              <Markdown key={text} text={text} />
            ))}
            shownAtFirst={2}
            aside={ask}
          />
        )}
      </WrittenPage>
    </SitePage>
  );
}
