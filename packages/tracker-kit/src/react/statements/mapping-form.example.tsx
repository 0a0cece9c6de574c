import { outlineOf, REQUIRED_FIELDS } from '@app/tracker-kit';
import { MappingForm, type MappingDraft } from '@app/tracker-kit/react';
import { tradesIn, wordStatementFault, type Table } from '@app/tracker-kit/statements';
import { Alert } from '@app/ui';
import { useState, type ReactElement } from 'react';

const SAMPLE = ['14/05/2026 20:00', 'EUR/USD', '7,00', '12,60'];

// In an app, `readTable` makes this from the file.
const TABLE: Table = {
  header: ['Opened', 'Pair', 'Bet', 'Paid'],
  rows: [
    { number: 2, cells: SAMPLE },
    { number: 3, cells: ['14/05/2026 20:05', 'GBP/JPY', '7,00', '0,00'] },
  ],
  sheets: [],
  sheet: null,
};
const ANSWERS = { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };

export default function MappingFormExample(): ReactElement {
  const [mapping, setMapping] = useState<MappingDraft>({
    broker: '',
    columns: { opened: 0, asset: 1, stake: 2, result: 3 },
    result_kind: 'gross',
  });
  const [used, setUsed] = useState<MappingDraft>();

  const { columns, result_kind } = mapping;
  const read =
    result_kind !== '' && REQUIRED_FIELDS.every((field) => field in columns)
      ? tradesIn(TABLE, { ...mapping, result_kind }, ANSWERS)
      : null;

  return (
    <MappingForm
      header={TABLE.header}
      sample={SAMPLE}
      value={mapping}
      onValueChange={setMapping}
      outline={read?.ok ? outlineOf(read) : undefined}
      onDone={() => setUsed(mapping)}
    >
      {read?.ok === false && <Alert type="error">{wordStatementFault(read.fault)}</Alert>}
      {used === mapping && (
        <Alert type="success">{`Using these columns for ${mapping.broker}.`}</Alert>
      )}
    </MappingForm>
  );
}
