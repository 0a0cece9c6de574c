import { expect, test, vi } from 'vitest';
import { ApiError } from '../../api/api-error.ts';
import type { ImportCall, ImportOutcome } from '../../api/resources/imports.ts';
import type { Row } from '../../offline/engine/stored-format.ts';
import { ImportSender, type ImportDevice, type ImportJob } from './import-sender.ts';

const job: ImportJob = {
  call: { broker: 'quotex', account_id: 'main', import_id: 'one', file_name: 'may.csv' },
  sizes: [500, 500, 200],
  left_out: 0,
};
const batches = job.sizes.map((length, batch) =>
  JSON.stringify({
    trades: Array.from({ length }, (_, index) => ({ external_id: batch * 500 + index })),
    remove: [],
  }),
);

/** A device whose server fails the calls that `failure` picks, counted from 1. */
function deviceWith(failure: (call: number) => ApiError | false) {
  const [drafts, rows] = [new Map<string, string | undefined>(), new Map<string, Row>()];
  const world = { stored: [] as unknown[], sizes: [] as number[], rows, isSignedIn: true };
  async function post({ trades }: ImportCall) {
    const error = failure(world.sizes.push(trades.length));
    if (error) throw error;
    world.stored.push(...trades.map(({ external_id }) => external_id));
    return { refused: [], import: null } as unknown as ImportOutcome;
  }
  const device: ImportDevice = {
    shelf: {
      draft: (name) => drafts.get(name),
      keepDraft: async (name, value) => void drafts.set(name, value),
    },
    disk: {
      load: async () => [...rows.values()],
      clear: async () => rows.clear(),
      async write(writes) {
        for (const row of writes.flatMap((write) => write.rows)) {
          if (row.value === undefined) rows.delete(row.name);
          else rows.set(row.name, row);
        }
        return writes;
      },
    },
    poster: () => (world.isSignedIn ? post : null),
    pause: async () => undefined,
  };
  return { world, device, sender: new ImportSender(device) };
}

const EVERY_TRADE = Array.from({ length: 1200 }, (_, index) => index);

test('a call that does not get through is sent again in smaller pieces, in order', async () => {
  const { world, sender } = deviceWith((call) => call === 2 && new ApiError(0));
  await sender.start(job, batches);
  expect(world.sizes).toEqual([500, 500, 100, 100, 100, 100, 100, 200]);
  expect(world.stored).toEqual(EVERY_TRADE);
  expect(sender.state.phase).toBe('done');
  expect(world.rows.size).toBe(0);
});

test('an import that a sign-out cut short goes on from there at the next launch', async () => {
  const { world, device, sender } = deviceWith((call) => {
    world.isSignedIn = call !== 2;
    return call === 2 && new ApiError(401);
  });
  await sender.start(job, batches);
  expect(world.stored).toHaveLength(500);
  world.isSignedIn = true;
  await new ImportSender(device).resume();
  expect(world.stored).toEqual(EVERY_TRADE);
});

test('a refusal waits for the trader, who can try again or stop', async () => {
  const { world, device, sender } = deviceWith(
    (call) => call > 1 && new ApiError(402, { message: 'No plan.' }),
  );
  void sender.start(job, batches);
  await vi.waitFor(() => expect(sender.state).toMatchObject({ done: 500, failure: 'No plan.' }));
  sender.retry();
  await vi.waitFor(() => expect(world.sizes).toHaveLength(3));
  await sender.stop();
  await new ImportSender(device).resume();
  expect([sender.state.phase, world.sizes.length, world.rows.size]).toEqual(['stopped', 3, 0]);
});

test('an import that was undone on another device sends no more', async () => {
  const { world, sender } = deviceWith(
    (call) => call === 2 && new ApiError(409, { code: 'import_undone' }),
  );
  await sender.start(job, batches);
  expect([sender.state.phase, world.sizes.length, world.rows.size]).toEqual(['idle', 2, 0]);
});

test('a full disk does not stop an import, and the trader is told that it will not outlive the tab', async () => {
  const { world, device, sender } = deviceWith(() => false);
  device.disk.write = () => Promise.reject(new Error('Full.'));
  const seen = new Set<unknown>();
  sender.subscribe(() =>
    seen.add('isKept' in sender.state && sender.state.done > 0 && !sender.state.isKept),
  );
  await sender.start(job, batches);
  expect(world.stored).toEqual(EVERY_TRADE);
  expect(seen).toContain(true);
});
