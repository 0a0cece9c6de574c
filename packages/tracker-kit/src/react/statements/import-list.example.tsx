import { ImportList, type ListedImport } from '@app/tracker-kit/react';
import { Button } from '@app/ui';
import { useState, type ReactElement } from 'react';

// In an app, the server keeps this list.
const IMPORTS: ListedImport[] = [
  {
    id: 'may',
    broker: 'quotex',
    file_name: 'may.csv',
    created_at: '2026-05-18T12:00:00Z',
    first_date: '2026-05-01',
    last_date: '2026-05-15',
    added: 212,
    added_net: '-84.50',
    changed: 2,
    is_half_undone: false,
  },
];

export default function ImportListExample(): ReactElement {
  const [imports, setImports] = useState(IMPORTS);

  return imports.length > 0 ? (
    <ImportList
      imports={imports}
      onUndo={(undone) => setImports(imports.filter(({ id }) => id !== undone.id))}
    />
  ) : (
    <Button variant="secondary" onClick={() => setImports(IMPORTS)}>
      Import Again
    </Button>
  );
}
