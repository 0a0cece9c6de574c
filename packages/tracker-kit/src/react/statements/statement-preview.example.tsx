import { outlineOf, reconcile, reviewImport, type StatementTrade } from '@app/tracker-kit';
import { StatementPreview } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';

// In an app, `readStatement` gives these.
const ROW = { date: '2026-05-15', asset: 'EUR/USD OTC', direction: 'up' } as const;
const TRADES: StatementTrade[] = [
  { ...ROW, external_id: 'A1', at: '2026-05-15T14:00:00Z', stake: '7.00', result: '-7.00' },
  { ...ROW, external_id: 'A2', at: '2026-05-15T14:10:00Z', stake: '16.00', result: '13.60' },
  { ...ROW, external_id: 'A3', at: '2026-05-15T14:30:00Z', stake: '7.00', result: '5.95' },
];

export default function StatementPreviewExample(): ReactElement {
  // The account holds no marks yet, so every trade is new.
  const review = reviewImport(reconcile([], TRADES), {});

  return (
    <StatementPreview
      broker="quotex"
      outline={outlineOf({ trades: TRADES, skippedRows: [] })}
      review={review}
    />
  );
}
