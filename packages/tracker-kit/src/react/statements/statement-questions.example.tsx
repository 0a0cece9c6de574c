import { formatDate, outlineOf } from '@app/tracker-kit';
import { StatementQuestions } from '@app/tracker-kit/react';
import {
  tradesIn,
  type ColumnMapping,
  type StatementAnswers,
  type Table,
} from '@app/tracker-kit/statements';
import { Alert } from '@app/ui';
import { useState, type ReactElement } from 'react';

// In an app, `readTable` makes this from the file. Its date could be 6 May or 5 June.
const TABLE: Table = {
  header: ['Opened', 'Stake', 'Profit'],
  rows: [{ number: 2, cells: ['06/05/2026 09:31', '7.00', '5.60'] }],
  sheets: [],
  sheet: null,
};
const MAPPING: ColumnMapping = {
  broker: 'Example broker',
  columns: { opened: 0, stake: 1, result: 2 },
  result_kind: 'net',
};
const UNANSWERED: StatementAnswers = { timeZone: 'America/Sao_Paulo' };

export default function StatementQuestionsExample(): ReactElement {
  const [answers, setAnswers] = useState(UNANSWERED);

  const first = tradesIn(TABLE, MAPPING, UNANSWERED);
  const read = tradesIn(TABLE, MAPPING, answers);

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <StatementQuestions
        value={answers}
        onValueChange={setAnswers}
        isZoneless={!read.ok || read.isZoneless}
        doubts={first.ok ? [] : [first.fault]}
        currencies={[]}
        sheets={TABLE.sheets}
      />
      {read.ok && (
        <Alert type="success">{`The trade is of ${formatDate(outlineOf(read).from)}.`}</Alert>
      )}
    </div>
  );
}
