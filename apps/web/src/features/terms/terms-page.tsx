import { formatInstant } from '@app/messages/formats';
import { Clauses, SitePage } from '@app/ui';
import type { ReactElement } from 'react';
import { clausesOf, WrittenPage } from '../../site/written-page.tsx';
import { t } from './messages.ts';

export default function TermsPage(): ReactElement {
  return (
    <SitePage title={t('title')} description={t('description')}>
      <WrittenPage slug="terms">
        {(page) => (
          <Clauses
            numbered
            title={t('version', page)}
            summary={
              page.saved_at
                ? t('since', { date: formatInstant(page.saved_at, 'longDay') })
                : t('first')
            }
            clauses={clausesOf(page)}
          />
        )}
      </WrittenPage>
    </SitePage>
  );
}
