import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import {
  held,
  MONDAY,
  newBrowser,
  noNetwork,
  openTab,
  PLAN,
  Server,
  trade,
  TUESDAY,
} from '../../../test/devices.ts';
import type { DeviceRecord } from './device-record.ts';
import { indexedDisk } from './indexed-disk.ts';
import type { SentChange } from './sender.ts';

let server: Server;
beforeEach(() => {
  newBrowser();
  server = new Server();
});

const stakes = (tab: DeviceRecord) => tab.days.of(MONDAY)?.marks.map(({ stake }) => stake);

async function plannedTab(disk = indexedDisk('ana')) {
  const tab = await openTab(disk);
  tab.connect(server.post);
  await tab.change(MONDAY, () => PLAN);
  await tab.whenSent();
  return tab;
}

test('two quick presses each build on the one before, and outlive a reload', async () => {
  const tab = await plannedTab();
  tab.connect(noNetwork);
  await Promise.all([tab.change(MONDAY, trade('loss')), tab.change(MONDAY, trade('loss'))]);
  await expect(tab.whenSent()).rejects.toThrow('No network.');

  const reloaded = await openTab();
  expect(stakes(reloaded)).toEqual(['7.00', '15.75']);
  expect(reloaded.days.of(MONDAY)?.next_stake).toBe('35.44');
});

test('a day is unknown until the server answers, and can be planned all the same', async () => {
  const tab = await openTab();
  expect(tab.days.of(MONDAY)).toBeUndefined();
  await tab.refresh(TUESDAY, async () => null);
  expect(tab.days.of(TUESDAY)).toBeNull();
  expect(await tab.change(MONDAY, () => ({ type: 'note', note: 'Early' }))).toEqual({
    code: 'no_plan',
  });
  expect(tab.shelf.queue).toEqual([]);
  await tab.change(MONDAY, () => PLAN);
  expect(tab.days.before(TUESDAY)?.date).toBe(MONDAY.date);
});

test('a read that was slow never takes the screen back', async () => {
  const tab = await plannedTab();
  server.take([{ ...MONDAY, id: 'elsewhere', type: 'note', note: 'From the laptop' }]);
  const read = held(() => server.day(MONDAY));
  const reading = tab.refresh(MONDAY, read.call);
  await read.asked;
  await tab.change(MONDAY, trade('loss'));
  await tab.whenSent();

  const seen = new Set<number | undefined>();
  tab.shelf.subscribe(() => seen.add(stakes(tab)?.length));
  read.release();
  await reading;
  expect([...seen]).toEqual([1]);
});

test('pauses grow to half a minute, and never end', async () => {
  const tab = await openTab();
  await tab.change(MONDAY, () => PLAN);
  tab.sender.post = noNetwork;
  const pauses: number[] = [];
  while (pauses.length < 7) {
    await tab.sender.send();
    pauses.push(...tab.timers.values());
  }
  expect(pauses).toEqual([2000, 4000, 8000, 16_000, 30_000, 30_000, 30_000]);

  tab.sender.post = server.post;
  [...tab.timers.keys()][0]?.();
  await expect.poll(() => server.applied.size).toBe(1);
});

test('a long queue goes in order, in batches of at most 200 changes and 100 kB', async () => {
  const tab = await openTab();
  const notes = (count: number, text: string) =>
    Array.from({ length: count }, (_, n) => ({ type: 'note' as const, note: `${text}${n}` }));
  await tab.change(MONDAY, () => [PLAN, ...notes(250, ''), ...notes(40, 'ক'.repeat(1990))]);
  const order = tab.shelf.queue.map(({ id }) => id);
  tab.connect(server.post);
  await tab.whenSent();

  expect(server.batches.flat().map(({ id }) => id)).toEqual(order);
  expect(server.batches[0]).toHaveLength(200);
  const bytes = server.batches.map((changes) => Buffer.byteLength(JSON.stringify({ changes })));
  expect(Math.max(...bytes)).toBeLessThan(100_000);
});

test('a refused trade stays listed with its stake and reason until it is sent again', async () => {
  const tab = await plannedTab();
  server.days.clear();
  await tab.change(MONDAY, trade('loss'));
  await tab.whenSent();

  const reloaded = await openTab();
  expect(reloaded.days.of(MONDAY)).toBeNull();
  expect(reloaded.shelf.queue).toMatchObject([
    { mark: { stake: '7.00', at: '2026-05-18T12:00:00.000Z' }, refusal: { code: 'no_plan' } },
  ]);
  const refused = reloaded.shelf.queue.map(({ id }) => id);
  await reloaded.change(MONDAY, () => PLAN);
  reloaded.connect(server.post);
  await reloaded.retry(refused);
  expect([stakes(reloaded), reloaded.shelf.queue]).toEqual([['7.00'], []]);
});

test('removing a mark that another device has removed is no refusal', async () => {
  const tab = await plannedTab();
  await tab.change(MONDAY, trade('loss', 'gone'));
  await tab.whenSent();
  server.take([{ ...MONDAY, id: 'elsewhere', type: 'remove', mark_id: 'gone' }]);
  await tab.change(MONDAY, () => ({ type: 'remove', mark_id: 'gone' }));
  await tab.whenSent();
  expect(tab.shelf.queue).toEqual([]);
});

test('signing out drops the days, even one on its way, and keeps changes and drafts', async () => {
  const tab = await plannedTab();
  const post = held((changes: SentChange[]) => server.take(changes));
  tab.connect(post.call);
  await tab.shelf.keepDraft('note', 'Half a thought');
  await tab.keepRead('limits', async () => ({ trades: 5 }));
  await tab.change(MONDAY, trade('loss'));
  void tab.sender.send();
  await post.asked;
  await tab.signOut();
  post.release();
  await tab.sender.send();

  const kinds = async (user: string) => (await indexedDisk(user).load()).map(({ kind }) => kind);
  expect(await kinds('ana')).toEqual(['changes', 'drafts']);
  expect(await kinds('an')).toEqual([]);
  await (await openTab(indexedDisk('an'))).erase();
  expect(await kinds('ana')).toHaveLength(2);
  await tab.erase();
  expect(await kinds('ana')).toEqual([]);
});

test('a day that was reset elsewhere is no longer the previous day', async () => {
  const tab = await plannedTab();
  await tab.refreshBefore(TUESDAY, async () => null);
  expect(tab.days.before(TUESDAY)).toBeUndefined();
});

test('a slow read does not replace what a later write kept', async () => {
  const tab = await openTab();
  const read = held(() => 'old');
  const reading = tab.keepRead('limits', read.call);
  await tab.keepRead('limits', async () => 'new');
  read.release();
  await reading;
  expect(tab.shelf.contents.reads.get('limits')?.value).toBe('new');
});

test.each([
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'blocked'],
])('after a %s the page says so, and still records and sends', async (name, problem) => {
  const write = () => Promise.reject(new DOMException('', name));
  const tab = await plannedTab({ ...indexedDisk('ana'), write });
  await tab.change(MONDAY, trade('loss'));
  await tab.whenSent();
  expect([tab.shelf.problem, stakes(tab), server.applied.size]).toEqual([problem, ['7.00'], 2]);
});
