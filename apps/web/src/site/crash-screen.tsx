import { Button, EmptyState, MessageLayout } from '@app/ui';
import type { ReactElement } from 'react';
import { useSite } from '../api/resources/site.ts';
import { OutsideButton } from './links.tsx';
import { t } from './messages.ts';
import { useCopyright } from './use-copyright.ts';

export function CrashScreen(): ReactElement {
  const { site } = useSite();
  const support = site && (
    <>
      <Button asChild variant="secondary" translate="no">
        <a href={`mailto:${site.support_email}`}>{site.support_email}</a>
      </Button>
      {site.support_chat_url && (
        <OutsideButton to={site.support_chat_url} variant="secondary">
          {t('messageSupport')}
        </OutsideButton>
      )}
    </>
  );
  return (
    <MessageLayout footer={useCopyright()}>
      <EmptyState
        tone="error"
        headingLevel={1}
        title={t('crashTitle')}
        description={t('crashText')}
        action={
          <>
            {support}
            <Button onClick={() => location.reload()}>{t('reload')}</Button>
          </>
        }
      />
    </MessageLayout>
  );
}
