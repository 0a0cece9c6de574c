import type { User } from '@app/api/contract';
import { Badge, Button, CellText, type DataTableColumn } from '@app/ui';
import { formatValidity } from '../../../plans/plan-text.ts';
import { memberPage } from '../../../routing/admin-paths.ts';
import { fullName } from '../../../session/use-user.ts';
import { PageLink } from '../parts/page-link.tsx';
import { t } from './messages.ts';

/** `tableSearch` is the table's query string, which a member's page needs for its way back. */
export function userColumns(
  onUpdatePlan: (user: User) => void,
  tableSearch: string,
): DataTableColumn<User>[] {
  return [
    {
      header: t('name'),
      cell: (user) => (
        <CellText
          badges={
            <>
              {user.is_admin && <Badge>{t('admin')}</Badge>}
              {user.is_banned && <Badge tone="warning">{t('banned')}</Badge>}
            </>
          }
        >
          <PageLink to={memberPage(user.email)} state={tableSearch}>
            <bdi>{fullName(user)}</bdi>
          </PageLink>
        </CellText>
      ),
    },
    { header: t('email'), cell: ({ email }) => <CellText tone="muted">{email}</CellText> },
    {
      header: t('activePlan'),
      cell: (user) => user.active_plan ?? <CellText tone="muted">{t('noPlan')}</CellText>,
    },
    { header: t('validity'), numeric: true, cell: formatValidity },
    {
      header: t('status'),
      cell({ is_active_plan, is_banned }) {
        const active = is_active_plan && !is_banned;
        return (
          <Badge tone={active ? 'accent' : 'neutral'}>{t(active ? 'active' : 'inactive')}</Badge>
        );
      },
    },
    {
      header: t('action'),
      className: 'w-px',
      cell: (user) => (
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
