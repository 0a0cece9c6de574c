import { Badge, CellText } from '@app/ui';
import type { ReactElement } from 'react';
import { memberPage } from '../../../routing/admin-paths.ts';
import { PageLink } from '../parts/page-link.tsx';
import { t } from './messages.ts';

interface BuyerCellProps {
  name: string;
  email: string | null;
  isBanned?: boolean;
}

export function BuyerCell({ name, email, isBanned }: BuyerCellProps): ReactElement {
  if (!email) return <CellText tone="muted">{t('deleted')}</CellText>;
  return (
    <CellText detail={email} badges={isBanned && <Badge tone="loss">{t('banned')}</Badge>}>
      {/* Its touch target overlaps the lines around it, so that the row stays two lines tall. */}
      <span className="-my-3 flex md:-my-1.5">
        <PageLink to={memberPage(email)}>
          <bdi>{name}</bdi>
        </PageLink>
      </span>
    </CellText>
  );
}
