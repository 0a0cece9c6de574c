import { addDays, type SentTrade } from '@app/tracker-kit';
import { saveMapping } from '../src/capabilities/tracker/imports/mappings.ts';
import { importTrades } from '../src/capabilities/tracker/imports/import-trades.ts';
import type { Services } from '../src/platform/services.ts';
import { applyChanges } from '../src/capabilities/tracker/changes.ts';

const BROKER = 'Example broker';
const ACCOUNT = 'practice';
const RESULTS = ['42.50', '-50.00', '42.50', '0.00', '-50.00', '42.50', '-50.00'];

function tradesOn(date: string): SentTrade[] {
  return RESULTS.map((result, index) => ({
    external_id: `example-${date}-${index}`,
    at: `${date}T14:${10 + index * 7}:00.000Z`,
    date,
    asset: index % 2 ? 'EUR/USD OTC' : 'GBP/JPY OTC',
    direction: index % 3 ? 'up' : 'down',
    stake: '50.00',
    result,
  }));
}

/** Brings three earlier days into the practice account, and corrects one mark by a second statement. */
export async function seedImports(
  services: Services,
  userId: string,
  today: string,
): Promise<void> {
  await saveMapping(services, userId, {
    broker: BROKER,
    header: ['Ticket', 'Opened', 'Pair', 'Side', 'Stake', 'Net'],
    columns: { id: 0, opened: 1, asset: 2, direction: 3, stake: 4, result: 5 },
    result_kind: 'net',
  });
  const dates = [16, 15, 14].map((daysAgo) => addDays(today, -daysAgo));
  const call = { broker: BROKER, account_id: ACCOUNT, opening_balance: '5000.00' };
  await importTrades(services, userId, {
    ...call,
    file_name: 'example-history.csv',
    trades: dates.flatMap(tradesOn),
  });

  const date = addDays(today, -14);
  const late = { at: `${date}T18:00:00.000Z`, stake: '50.00' };
  const mark = { ...late, id: 'example-late', marking_type: 'complete', broker_percent: '85' };
  const change = { id: mark.id, account_id: ACCOUNT, date, type: 'add', mark };
  await applyChanges(services.db, userId, [change]);
  const row = {
    ...late,
    external_id: mark.id,
    date,
    asset: null,
    direction: null,
    result: '41.00',
  };
  await importTrades(services, userId, {
    ...call,
    file_name: 'example-evening.csv',
    trades: [{ ...row, on_difference: 'correct' }],
  });
}
