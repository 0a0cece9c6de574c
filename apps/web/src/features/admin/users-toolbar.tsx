import type { UsersExportQuery, UserStatus } from '@app/api/contract';
import { Button, Select, toast, type SelectOption } from '@app/ui';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { download, withQuery } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { countOf } from './parts/admin-text.ts';

export const USER_STATUSES: SelectOption<UserStatus>[] = [
  { value: 'all', label: 'All users' },
  { value: 'active', label: 'Active' },
  { value: 'trial', label: 'On trial' },
  { value: 'ending', label: 'Ending within 7 days' },
  { value: 'lapsed', label: 'Lapsed' },
  { value: 'no_plan', label: 'Never had a plan' },
  { value: 'banned', label: 'Banned' },
];

interface UsersToolbarProps {
  total: number | undefined;
  search: string;
  status: UserStatus;
  onStatusChange: (status: UserStatus) => void;
}

export function UsersToolbar({
  total,
  search,
  status,
  onStatusChange,
}: UsersToolbarProps): ReactElement {
  const [exportMatches, busy] = useAction(async () => {
    const asked = { search, status } satisfies UsersExportQuery;
    await download(withQuery('/admin/users/export', asked), 'users.xlsx');
    toast.success('File downloaded successfully');
  });

  return (
    <>
      <p className="min-h-5 text-sm text-muted tabular-nums max-sm:order-last max-sm:w-full sm:mr-2">
        {total !== undefined && countOf(total, 'user')}
      </p>
      <Select
        hideLabel
        label="Filter by status"
        className="w-48 max-sm:flex-1"
        options={USER_STATUSES}
        value={status}
        onValueChange={onStatusChange}
      />
      <Button variant="secondary" loading={busy} onClick={exportMatches}>
        <Download />
        Export
      </Button>
    </>
  );
}
