import {
  effectOf,
  formatAmount,
  reconcile,
  reviewImport,
  type HeldTrade,
  type ImportChoices,
  type StatementTrade,
} from '@app/tracker-kit';
import { ReconciledDays } from '@app/tracker-kit/react';
import { Stat } from '@app/ui';
import { useState, type ReactElement } from 'react';

const ON_DAY = { date: '2026-05-15', asset: 'EUR/USD' };

// In an app, `readStatement` gives the broker's rows, and the server has the trader's marks.
const ROW = { ...ON_DAY, direction: 'up' } as const;
const ROWS: StatementTrade[] = [
  { ...ROW, external_id: 'A1', at: '2026-05-15T14:00:00Z', stake: '7.00', result: '-7.00' },
  { ...ROW, external_id: 'A2', at: '2026-05-15T14:10:00Z', stake: '16.00', result: '13.60' },
];
const MARK = { ...ON_DAY, imported: false, external_id: null, elsewhere: false };
const MARKS: HeldTrade[] = [
  { ...MARK, mark_id: 'm1', at: '2026-05-15T14:01:00Z', stake: '7.00', result: '-7.00' },
  { ...MARK, mark_id: 'm2', at: '2026-05-15T14:11:00Z', stake: '15.75', result: '12.60' },
];
const REVIEW = reviewImport(reconcile(MARKS, ROWS), { [ON_DAY.date]: MARKS.length });

export default function ReconciledDaysExample(): ReactElement {
  const [choices, setChoices] = useState<ImportChoices>({});
  const { net } = effectOf(REVIEW, choices);

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <ReconciledDays days={REVIEW.days} choices={choices} onChoicesChange={setChoices} />
      <Stat label="Change to your result" value={formatAmount(net, { signed: true })} />
    </div>
  );
}
