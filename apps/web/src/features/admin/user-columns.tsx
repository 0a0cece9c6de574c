import type { User } from '@app/api/contract';
import { Badge, Button, TextLink, type DataTableColumn } from '@app/ui';
import { Link } from 'react-router-dom';
import { formatValidity } from '../../plans/plan-text.ts';
import { memberPage } from '../../routing/admin-paths.ts';
import { fullName } from '../../session/use-user.ts';

/** `tableSearch` is the table's query string, which a member's page needs for its way back. */
export function userColumns(
  onUpdatePlan: (user: User) => void,
  tableSearch: string,
): DataTableColumn<User>[] {
  return [
    {
      header: 'Name',
      cell: (user) => (
        <div className="flex w-max max-w-64 items-center gap-2 font-medium wrap-anywhere whitespace-normal">
          <TextLink asChild standalone>
            <Link to={memberPage(user.email)} state={tableSearch}>
              <bdi>{fullName(user)}</bdi>
            </Link>
          </TextLink>
          {user.is_admin && <Badge className="shrink-0">Admin</Badge>}
          {user.is_banned && (
            <Badge tone="warning" className="shrink-0">
              Banned
            </Badge>
          )}
        </div>
      ),
    },
    {
      header: 'Email',
      cell: ({ email }) => (
        <div className="w-max max-w-72 wrap-anywhere whitespace-normal text-muted">{email}</div>
      ),
    },
    {
      header: 'Active Plan',
      className: 'whitespace-nowrap',
      cell: (user) => user.active_plan ?? <span className="text-muted">None</span>,
    },
    { header: 'Validity', numeric: true, className: 'whitespace-nowrap', cell: formatValidity },
    {
      header: 'Status',
      cell({ is_active_plan, is_banned }) {
        const active = is_active_plan && !is_banned;
        return <Badge tone={active ? 'accent' : 'neutral'}>{active ? 'Active' : 'Inactive'}</Badge>;
      },
    },
    {
      header: 'Action',
      className: 'w-px whitespace-nowrap',
      cell: (user) => (
        <Button
          variant="secondary"
          size="sm"
          aria-label={`Update Plan for ${user.email}`}
          onClick={() => onUpdatePlan(user)}
        >
          Update Plan
        </Button>
      ),
    },
  ];
}
