import { Card, Item, ItemList, TableFilter } from '@app/ui';
import { useState, type ReactElement } from 'react';

const MEMBERS = [
  { name: 'Ana Souza', status: 'paying' },
  { name: 'Ben Okafor', status: 'trial' },
  { name: 'Carla Ruiz', status: 'paying' },
];

const STATUSES = [
  { value: 'all', label: 'Everyone' },
  { value: 'paying', label: 'Paying' },
  { value: 'trial', label: 'On trial' },
];

export default function TableFilterExample(): ReactElement {
  const [status, setStatus] = useState('all');
  const shown = MEMBERS.filter((member) => status === 'all' || member.status === status);

  return (
    <Card
      flush
      title="Members"
      actions={
        <TableFilter
          label="Status"
          options={STATUSES}
          value={status}
          onValueChange={setStatus}
          summary={`${shown.length} of ${MEMBERS.length}`}
        />
      }
    >
      <ItemList>
        {shown.map(({ name }) => (
          <Item key={name} title={name} />
        ))}
      </ItemList>
    </Card>
  );
}
