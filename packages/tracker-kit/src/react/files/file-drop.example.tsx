import { FileDrop } from '@app/tracker-kit/react';
import { readTable, wordTableFault, type TableReading } from '@app/tracker-kit/statements';
import { Alert } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function FileDropExample(): ReactElement {
  const [fileName, setFileName] = useState<string>();
  const [reading, setReading] = useState<TableReading | null>(null);

  async function read(file: File): Promise<void> {
    setFileName(file.name);
    setReading(null);
    setReading(await readTable(new Uint8Array(await file.arrayBuffer())));
  }

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <FileDrop
        label="Drop your history here"
        hint="CSV or .xlsx, up to 20 MB."
        fileName={fileName}
        busy={fileName !== undefined && !reading}
        onFile={(file) => void read(file)}
      />
      {reading?.ok === true && (
        <Alert type="success">{`Rows read: ${reading.table.rows.length}`}</Alert>
      )}
      {reading?.ok === false && <Alert type="error">{wordTableFault(reading.fault)}</Alert>}
    </div>
  );
}
