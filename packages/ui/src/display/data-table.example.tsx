import { DataTable, type DataTableColumn, type DataTableQuery } from '@app/ui';
import { useState, type ReactElement } from 'react';

interface Member {
  id: number;
  name: string;
  plan: string;
  days: number;
}

const MEMBERS: Member[] = [
  { id: 1, name: 'Ana Souza', plan: 'Monthly', days: 21 },
  { id: 2, name: 'Ben Okafor', plan: 'Trial', days: 4 },
  { id: 3, name: 'Carla Ruiz', plan: 'Yearly', days: 112 },
  { id: 4, name: 'Dev Patel', plan: 'Monthly', days: 37 },
  { id: 5, name: 'Elif Kaya', plan: 'Trial', days: 2 },
  { id: 6, name: 'Femi Adeyemi', plan: 'Monthly', days: 15 },
];

const COLUMNS: DataTableColumn<Member>[] = [
  { header: 'Name', cell: (member) => member.name },
  { header: 'Plan', cell: (member) => member.plan },
  { header: 'Days traded', numeric: true, cell: (member) => member.days },
];

export default function DataTableExample(): ReactElement {
  const [query, setQuery] = useState<DataTableQuery>({ page: 1, pageSize: 5, search: '' });

  // In an app, the server answers the query.
  const { page, pageSize, search } = query;
  const found = MEMBERS.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));

  return (
    <DataTable
      label="Members"
      columns={COLUMNS}
      rows={found.slice((page - 1) * pageSize, page * pageSize)}
      rowKey={(member) => member.id}
      query={query}
      onQueryChange={setQuery}
      totalPages={Math.max(1, Math.ceil(found.length / pageSize))}
    />
  );
}
