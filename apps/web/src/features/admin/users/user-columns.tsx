import type { User } from '@app/api/contract';
import { Badge, Button, CellText, type DataTableColumn } from '@app/ui';
import type { ReactElement } from 'react';
import { formatValidity } from '../../../plans/plan-text.ts';
import { memberPage } from '../../../routing/admin-paths.ts';
import { fullName } from '../../../session/use-user.ts';
import { PageLink } from '../parts/page-link.tsx';
import { t } from './messages.ts';

function Standing({ is_active_plan, is_banned, expires_at }: User): ReactElement {
  if (is_active_plan && !is_banned) return <Badge tone="accent">{t('active')}</Badge>;
  const why = is_banned ? 'banned' : expires_at ? 'lapsed' : 'neverPaid';
  return (
    <div className="flex gap-1.5 max-md:flex-wrap">
      <Badge>{t('inactive')}</Badge>
      <Badge tone={is_banned ? 'warning' : 'neutral'}>{t(why)}</Badge>
    </div>
  );
}

/** `tableSearch` is the table's query string, which a member's page needs for its way back. */
export function userColumns(
  onUpdatePlan: (user: User) => void,
  tableSearch: string,
  isOwner: boolean,
): DataTableColumn<User>[] {
  return [
    {
      header: t('name'),
      cell: (user) => (
        <CellText badges={user.role && <Badge>{t(`role.${user.role}`)}</Badge>}>
          <PageLink to={memberPage(user.email)} state={tableSearch}>
            <bdi>{fullName(user)}</bdi>
          </PageLink>
        </CellText>
      ),
    },
    {
      header: t('email'),
      onPhone: 'subtitle',
      cell: ({ email }) => <CellText tone="muted">{email}</CellText>,
    },
    {
      header: t('activePlan'),
      cell: (user) =>
        user.active_plan ? (
          <CellText detail={user.next_plan && t('nextPlan', { plan: user.next_plan })}>
            {user.active_plan}
          </CellText>
        ) : (
          <CellText tone="muted">{t('noPlan')}</CellText>
        ),
    },
    { header: t('validity'), numeric: true, cell: formatValidity },
    {
      header: t('status'),
      cell: (user) => <Standing {...user} />,
    },
    {
      header: t('action'),
      // On a phone it shares a line with the status.
      className: 'w-px max-md:col-span-1 max-md:self-end',
      onPhone: 'action',
      // Only an owner acts on a staff account.
      cell: (user) =>
        (isOwner || !user.is_admin) && (
          <Button
            variant="secondary"
            size="sm"
            aria-label={t('update.for', { email: user.email })}
            onClick={() => onUpdatePlan(user)}
          >
            {t('update')}
          </Button>
        ),
    },
  ];
}
