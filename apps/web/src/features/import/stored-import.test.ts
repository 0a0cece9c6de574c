import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { openTab } from '../../../test/devices.ts';
import rows from '../../../test/unfinished-import-v1.json' with { type: 'json' };
import type { ImportCall } from '../../api/resources/imports.ts';
import { indexedDisk } from '../../offline/engine/indexed-disk.ts';
import { importShelfOf, UNFINISHED_IMPORT } from '../../offline/unfinished-import.ts';
import { ImportSender } from './import-sender.ts';

// The fixture is what traders' browsers hold. Never edit it: add another beside it.
test('an import that the first version left unfinished goes on from its second call', async () => {
  const db = await openDB('tracker-device', 1, {
    upgrade: (made) => void made.createObjectStore('rows', { keyPath: ['user', 'kind', 'name'] }),
  });
  for (const row of rows) await db.put('rows', row);
  db.close();

  const { shelf } = await openTab();
  const disk = indexedDisk(importShelfOf('ana'));
  const sent: ImportCall[] = [];
  const sender = new ImportSender({
    shelf,
    disk,
    poster: () => async (call) => {
      sent.push(structuredClone(call));
      return { added: 0, held: 0, changed: 0, differences: [], refused: [], import: null };
    },
    pause: async () => undefined,
  });
  await sender.resume();

  const call = {
    broker: 'quotex',
    account_id: 'main',
    import_id: 'one',
    file_name: 'may.csv',
    opening_balance: '1000.00',
  };
  const date = '2026-05-18';
  const corrected = { external_id: 'a', mark: { date, mark_id: 'm1' }, on_difference: 'correct' };
  expect(sent).toMatchObject([
    { ...call, trades: [corrected], remove: [] },
    { ...call, trades: [], remove: [{ date, mark_id: 'm2' }] },
    { ...call, trades: [{ external_id: 'b', stake: '70.00', result: '-70.00' }], remove: [] },
  ]);
  expect(sender.state).toMatchObject({ phase: 'done', leftOut: 2 });
  expect([shelf.draft(UNFINISHED_IMPORT), await disk.load()]).toEqual([undefined, []]);
});
