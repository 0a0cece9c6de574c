import 'fake-indexeddb/auto';
import { deriveDay } from '@app/tracker-kit';
import { expect, test } from 'vitest';
import { MONDAY, newBrowser, openTab, PLAN, Server, trade } from '../../../test/devices.ts';
import type { DeviceRecord } from './device-record.ts';
import { indexedDisk } from './indexed-disk.ts';
import type { SentChange } from './sender.ts';

const STEPS = 70;

function randomFrom(seed: number) {
  let state = seed * 7919;
  return (below: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state >>> 8) % below;
  };
}

/** Until a tab's disk work, and what follows from it, is over. */
async function rest(tab: DeviceRecord) {
  for (let turn = 0; turn < 3; turn += 1) await tab.shelf.write(() => []);
}

/** Calls arrive late, twice or never, and so do their replies, in whatever order `step` picks. */
function badNetwork(random: (below: number) => number) {
  const events: (() => void)[] = [];
  return {
    events,
    step: () => events.splice(random(events.length || 1), 1)[0]?.(),
    call: <Reply>(serve: () => Reply) =>
      new Promise<Reply>((resolve, reject) => {
        const fail = () => reject(new Error('Lost.'));
        const fate = random(8);
        if (fate <= 1) events.push(fail);
        if (fate === 1 || fate === 2) events.push(serve);
        if (fate <= 1) return;
        events.push(() => {
          const reply = serve();
          events.push(fate === 3 ? fail : () => resolve(reply));
        });
      }),
  };
}

test.each(Array.from({ length: 16 }, (_, index) => index + 1))(
  'with drops, repeats and reloads, every change of two devices is applied once (seed %i)',
  async (seed) => {
    newBrowser();
    const random = randomFrom(seed);
    const server = new Server();
    const network = badNetwork(random);
    server.take([{ ...PLAN, ...MONDAY, id: 'plan' }]);

    async function open(device: string) {
      const record = await openTab(indexedDisk(device));
      await record.refresh(MONDAY, async () => server.day(MONDAY)).catch(() => undefined);
      record.connect((changes: SentChange[]) => network.call(() => server.take(changes)));
      return { device, record };
    }
    // The phone has two tabs, which hear of each other's writes only now and then.
    const tabs = [await open('phone'), await open('phone'), await open('laptop')];
    /** The stake that each mark should end with. A device corrects only its own marks. */
    const wanted = new Map<string, string | undefined>();
    let made = 1;

    for (let step = 0; step < STEPS; step += 1) {
      const place = random(tabs.length);
      const { device, record } = tabs[place]!;
      const own = [...wanted.keys()].filter((id) => id.startsWith(device));
      const mark_id = own[random(own.length || 1)];
      const action = random(14);

      if (action <= 4) await record.catchUp();
      if (action <= 2) {
        const id = `${device}-${step}`;
        expect(await record.change(MONDAY, trade(random(2) ? 'loss' : 'complete', id))).toBeNull();
        wanted.set(id, record.days.of(MONDAY)?.marks.find((mark) => mark.id === id)?.stake);
        made += 1;
      } else if (action === 3 && mark_id) {
        const fields = { stake: `${step + 1}.00` };
        expect(await record.change(MONDAY, () => ({ type: 'edit', mark_id, fields }))).toBeNull();
        wanted.set(mark_id, fields.stake);
        made += 1;
      } else if (action === 4 && mark_id) {
        expect(await record.change(MONDAY, () => ({ type: 'remove', mark_id }))).toBeNull();
        wanted.delete(mark_id);
        made += 1;
      } else if (action === 5) {
        record.connect(null);
        tabs[place] = await open(device);
      } else if (action === 6) {
        record.refresh(MONDAY, () => network.call(() => server.day(MONDAY))).catch(() => undefined);
      } else network.step();
      if (action <= 7) void record.sender.send();

      // At every moment a device shows each of its own marks once, as it last left it.
      for (const tab of tabs) await rest(tab.record);
      const { days } = await openTab(indexedDisk(device));
      const shown = days.of(MONDAY)?.marks.filter(({ id }) => id.startsWith(device));
      expect(shown?.map(({ id, stake }) => `${id} ${stake}`).toSorted()).toEqual(
        [...wanted]
          .filter(([id]) => id.startsWith(device))
          .map((pair) => pair.join(' '))
          .toSorted(),
      );
    }

    for (const { record } of tabs) record.connect(null);
    const fresh = [await openTab(indexedDisk('phone')), await openTab(indexedDisk('laptop'))];
    for (const record of fresh) {
      record.connect(server.post);
      await record.whenSent();
    }
    while (network.events.length > 0) network.step();

    const day = server.day(MONDAY)!;
    expect(server.applied.size).toBe(made);
    expect(new Map(day.marks.map(({ id, stake }) => [id, stake]))).toEqual(wanted);
    expect(day.marks).toHaveLength(wanted.size);
    for (const record of fresh) {
      await record.refresh(MONDAY, async () => day);
      expect(record.shelf.queue).toEqual([]);
      expect(record.days.of(MONDAY)).toMatchObject(deriveDay(day));
    }
  },
);
