import { EmptyState } from '@app/ui';
import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../paths.ts';
import { LinkButton } from './links.tsx';
import { t } from './messages.ts';

export default function NotFoundPage(): ReactElement {
  return (
    <EmptyState
      headingLevel={1}
      icon={<Compass />}
      title={t('notFoundTitle')}
      description={t('notFoundText')}
      action={<LinkButton to={paths.tracker}>{t('backHome')}</LinkButton>}
    />
  );
}
