import { Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { useClaims } from '../../../api/resources/admin-claims.ts';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { t } from '../claims/messages.ts';
import { PageLink } from '../parts/page-link.tsx';

export function WaitingClaims(): ReactElement | null {
  const count = useClaims({ status: 'waiting', per_page: 1 }).data?.total;
  if (!count) return null;
  return (
    <PageLink to={adminPaths.claims}>
      <Wallet />
      <span>{t('toCheck', { count })}</span>
    </PageLink>
  );
}
