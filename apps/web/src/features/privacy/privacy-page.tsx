import { Clauses, SitePage } from '@app/ui';
import type { ReactElement } from 'react';
import { paths } from '../../paths.ts';
import { linkTo } from '../../site/links.tsx';
import { clausesOf, WrittenPage } from '../../site/written-page.tsx';
import { t } from './messages.ts';

export default function PrivacyPage(): ReactElement {
  return (
    <SitePage title={t('title')} description={t('description')}>
      <WrittenPage slug="rules">
        {(page) => (
          <Clauses
            numbered
            title={t('rulesTitle')}
            summary={t('rulesSummary')}
            clauses={clausesOf(page)}
          />
        )}
      </WrittenPage>
      <WrittenPage slug="privacy">
        {(page) => (
          <Clauses
            title={t('keptTitle')}
            summary={t.rich('keptSummary', linkTo(paths.contact))}
            clauses={clausesOf(page)}
          />
        )}
      </WrittenPage>
    </SitePage>
  );
}
