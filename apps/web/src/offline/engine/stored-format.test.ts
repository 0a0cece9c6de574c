import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import rows from '../../../test/device-store-v1.json' with { type: 'json' };
import { MONDAY, noNetwork, openTab } from '../../../test/devices.ts';
import { accountsIn, chosenAccountId } from '../chosen-account.ts';

// The fixture is what traders' browsers hold. Never edit it: add another beside it.
test('what the first version stored is still read, and still sent', async () => {
  const db = await openDB('tracker-device', 1, {
    upgrade: (made) => void made.createObjectStore('rows', { keyPath: ['user', 'kind', 'name'] }),
  });
  for (const row of rows) await db.put('rows', row);
  db.close();

  const tab = await openTab();
  expect(tab.days.of(MONDAY)).toMatchObject({ next_stake: '35.44', note: 'Theirs' });
  expect(tab.shelf.queue.map(({ refusal }) => refusal?.other_note)).toEqual(['Theirs', undefined]);
  expect(tab.shelf.draft('note main 2026-05-18')).toBe('Half a thought');
  expect([chosenAccountId(tab), accountsIn(tab)?.[0]?.currency]).toEqual(['main', 'BRL']);

  const sent: unknown[] = [];
  tab.connect((changes) => {
    sent.push(...changes);
    return noNetwork();
  });
  await tab.sender.send();
  expect(sent).toMatchObject([{ id: 'c1', ...MONDAY, type: 'add', mark: { stake: '15.75' } }]);
});
