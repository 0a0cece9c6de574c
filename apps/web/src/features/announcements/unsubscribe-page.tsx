import { EmptyState, Spinner } from '@app/ui';
import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import useSWR from 'swr';
import { LoadFailure } from '../../api/load-failure.tsx';
import { unsubscribe } from '../../api/resources/announcements.ts';
import { paths } from '../../paths.ts';
import { LinkButton } from '../../site/links.tsx';
import { t } from './messages.ts';

/** The link in the mail was the one click, so the page asks for no other. */
export default function UnsubscribePage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const read = useSWR(token && ['unsubscribe', token], () => unsubscribe(token), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    shouldRetryOnError: false,
  });
  const profile = (
    <LinkButton to={paths.profile} variant="secondary">
      {t('profile')}
    </LinkButton>
  );
  if (!token) {
    return (
      <EmptyState
        headingLevel={1}
        title={t('notUnsubscribed')}
        description={t('cutShort')}
        action={profile}
      />
    );
  }
  if (read.error) return <LoadFailure title={t('notUnsubscribed')} read={read} />;
  if (!read.data) return <Spinner label={t('unsubscribing')} />;
  return (
    <EmptyState
      headingLevel={1}
      icon={<MailCheck />}
      title={t('unsubscribed')}
      description={t('stillSent')}
      action={profile}
    />
  );
}
