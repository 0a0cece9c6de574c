import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkChain, type ChainSource } from './check-chain.ts';
import { EMPTY_HEAD, foldLink, type ChainLink, type SignalEvent } from './events.ts';
import { isWholeResult, type Signal } from './signal.ts';
import { summarizeSignals, type SignalRecord } from './totals.ts';

const onDay = (day: number) => new Date(Date.UTC(2026, 0, day, 9)).toISOString();

/** A signal a day, of which every other one is won. */
function chainOf(days: number): ChainLink[] {
  const events = Array.from({ length: days }, (_, index): SignalEvent[] => {
    const [id, number, at] = [String(index), index + 1, onDay(index + 1)];
    const terms = { asset: 'Ouro 金', otc: false, expiry_seconds: 60, gales: 0, payout: '87.50' };
    return [
      { type: 'published', id, at, number, direction: 'up', entry_at: at, ...terms },
      { type: 'result', id, at, attempts: [index % 2 ? 'loss' : 'win'], reason: null },
    ];
  }).flat();
  let { hash } = EMPTY_HEAD;
  return events.map((event, index) => {
    const [prev_hash, body] = [hash, JSON.stringify(event)];
    hash = createHash('sha256').update(`${prev_hash}\n${body}`).digest('hex');
    return { position: index + 1, prev_hash, hash, body };
  });
}

function recordOf(links: ChainLink[]): SignalRecord {
  const signals = new Map<string, Signal>();
  for (const link of links) foldLink(signals, link);
  const now = onDay(100);
  return {
    ...summarizeSignals(signals.values(), Date.parse(now)),
    signals: [...signals.values()],
    total: signals.size,
    total_pages: 1,
    has_examples: false,
    is_page_on: true,
    head: links.at(-1) ?? EMPTY_HEAD,
    now,
  };
}

const check = (links: ChainLink[], more: Partial<ChainSource> = {}) =>
  checkChain({
    readLinks: async (after) => links.filter(({ position }) => position > after).slice(0, 4),
    ...more,
  });

test('a whole chain passes page by page, also an empty one, and one that grew after its record was read', async () => {
  const links = chainOf(5);
  const progress: number[] = [];
  const record = recordOf(links.slice(0, 5));
  expect(record.totals).toMatchObject({ signals: 3, unsettled: 1, flat_net: '-1.12' });
  expect(await check(links, { record, onProgress: (count) => progress.push(count) })).toEqual({
    fault: null,
    head: { position: 10, hash: links[9]?.hash },
    secret: 0,
  });
  expect(progress).toEqual([4, 8, 10]);
  expect((await check([], { record: recordOf([]), savedHead: EMPTY_HEAD })).fault).toBeNull();
});

test('any link that is changed or removed is found, at its place', async () => {
  const links = chainOf(5);
  const harms = fc.constantFrom('body', 'hash', 'prev_hash', 'removed');
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 10 }), harms, async (position, harm) => {
      const harmed = links.flatMap((link) => {
        if (link.position !== position) return link;
        return harm === 'removed' ? [] : { ...link, [harm]: `${link[harm]} ` };
      });
      expect((await check(harmed, { savedHead: links[9] })).fault?.position).toBe(position);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a record that lists a signal otherwise than its chain does fails', async () => {
  const links = chainOf(2);
  const record = recordOf(links);
  const signals = record.signals.map((signal): Signal => ({ ...signal, attempts: ['win'] }));
  expect((await check(links, { record: { ...record, signals } })).fault?.code).toBe('figures');
});

test('a loss cannot be kept secret for longer than a signal can be scheduled', async () => {
  const hiding = (days: number) =>
    chainOf(days).map((link) => ([3, 4].includes(link.position) ? { ...link, body: null } : link));
  expect(await check(hiding(35))).toMatchObject({ fault: null, secret: 2 });
  expect((await check(hiding(36))).fault).toEqual({ code: 'withheld', position: 3 });
});

test.each([
  [['win'], 2, true],
  [['loss', 'tie'], 2, true],
  [['loss', 'loss', 'loss'], 2, true],
  [['loss', 'loss'], 2, false],
  [['loss', 'win'], 0, false],
  [['tie', 'win'], 2, false],
  [[], 0, false],
] as const)('%j is a whole result with %i gales: %s', (attempts, gales, isWhole) => {
  expect(isWholeResult(attempts, gales)).toBe(isWhole);
});
