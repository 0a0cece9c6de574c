import { ColumnMapper, type MappedField } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

type Field = 'email' | 'name';

const HEADER = ['Customer', 'Mail', 'Joined'];
const FIRST_ROW = ['Ana Souza', 'ana@example.com', '18/05/2026'];
const FIELDS: MappedField<Field>[] = [
  { name: 'email', label: 'Email', required: true },
  { name: 'name', label: 'Name' },
];

export default function ColumnMapperExample(): ReactElement {
  const [columns, setColumns] = useState<Partial<Record<Field, number>>>({ email: 1 });

  return (
    <ColumnMapper
      header={HEADER}
      sample={FIRST_ROW}
      fields={FIELDS}
      value={columns}
      onValueChange={setColumns}
    />
  );
}
