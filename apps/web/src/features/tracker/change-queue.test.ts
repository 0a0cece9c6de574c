import type { TrackerDay } from '@app/api/contract';
import { checkSettings, replayDay, type Mark } from '@app/tracker-kit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ApiError } from '../../api/api-error.ts';
import { ChangeQueue, type Change } from './change-queue.ts';
import { describeRollback } from './rollback-text.ts';

const checked = checkSettings({
  mode: 'MODERATE',
  mode_perc: '0.01',
  init_balance: '100000',
  target_type: '$',
  target: '5000',
  broker_percent: '80',
  m_multiplier: '2.25',
});
if (!checked.ok) throw new Error('The example settings were refused.');
const { settings } = checked;

const WIN: Change = { kind: 'mark', mark: { marking_type: 'complete' } };
const LOSS: Change = { kind: 'mark', mark: { marking_type: 'loss' } };
const UNDO: Change = { kind: 'undo' };

type Fault =
  | 'none'
  | 'note elsewhere'
  | 'request lost'
  | 'reply lost'
  | 'other tab first'
  | 'reply lost, other tab';

/** A queue before a stand-in that keeps the server's promises about revisions and request ids. */
function setUp(faults: Fault[] = []) {
  let marks: Mark[] = [];
  let revision = 0;
  let ids = 0;
  const seen = new Set<string>();
  const stored = (): TrackerDay => ({
    ...replayDay(settings, marks),
    date: '2026-05-18',
    day: 'Monday',
    note: '',
    revision: String(revision),
  });
  const write = (next: Mark[]) => {
    marks = next;
    revision += 1;
  };
  const otherTab = () => write([...marks, { marking_type: 'exit' }]);
  let known: TrackerDay | null = stored();

  const queue = new ChangeQueue({
    async send(change, base, id) {
      await Promise.resolve();
      const fault = faults.shift() ?? 'none';
      if (fault === 'request lost') throw new ApiError(0);
      if (fault === 'note elsewhere') write(marks);
      if (fault === 'other tab first') otherTab();
      if (!seen.has(id)) {
        if (base.revision !== String(revision))
          throw new ApiError(409, { code: 'stale_revision', data: stored() });
        seen.add(id);
        write(change.kind === 'mark' ? [...marks, change.mark] : marks.slice(0, -1));
      }
      if (fault === 'reply lost, other tab') otherTab();
      if (fault.startsWith('reply lost')) throw new ApiError(0);
      return stored();
    },
    onDay: (day) => (known = day),
    onRollback: () => undefined,
    newRequestId: () => String(ids++),
    wait: () => Promise.resolve(),
  });
  const push = (...changes: Change[]) =>
    Promise.all(changes.map((change) => queue.push(known!, change)));
  return {
    queue,
    push,
    stored,
    types: () => marks.map((mark) => mark.marking_type),
    known: () => known,
  };
}

describe('unsaved changes', () => {
  it('show before the server answers, and are saved in order', async () => {
    const { queue, push, types } = setUp();
    const saving = push(LOSS, LOSS, WIN, UNDO, LOSS);
    expect(queue.shown?.next_step).toBe(4);
    expect(types()).toEqual([]);
    await saving;
    expect(types()).toEqual(['loss', 'loss', 'loss']);
    expect(queue.shown).toBeNull();
  });

  it('count once when a reply is lost', async () => {
    const { push, types } = setUp(['reply lost', 'request lost']);
    expect(await push(LOSS, WIN)).toEqual([true, true]);
    expect(types()).toEqual(['loss', 'complete']);
  });

  it('are rolled back and named when the server cannot be reached', async () => {
    const { queue, push } = setUp(Array(4).fill('request lost'));
    expect(await push(LOSS, WIN)).toEqual([false, false]);
    expect(queue.shown).toBeNull();
    expect(queue.rollbacks.map(describeRollback)).toEqual([
      expect.stringMatching(
        /^Not saved: Lost Trade, Mark Complete\. Network error.*may have arrived/,
      ),
    ]);
  });

  it('are saved when only the note was changed elsewhere', async () => {
    const { push, types } = setUp(['note elsewhere']);
    expect(await push(LOSS, WIN)).toEqual([true, true]);
    expect(types()).toEqual(['loss', 'complete']);
  });

  it("give way to another tab's day", async () => {
    const { queue, push, known } = setUp(['none', 'other tab first']);
    expect(await push(LOSS, WIN, UNDO)).toEqual([true, false, false]);
    expect(known()?.marks).toEqual([{ marking_type: 'loss' }, { marking_type: 'exit' }]);
    expect(describeRollback(queue.rollbacks[0]!)).toMatch(/Mark Complete, Undo\. .*another tab/);
  });

  it('are not put on top of marks that only the reply to a retry revealed', async () => {
    const { push, types } = setUp(['reply lost, other tab']);
    expect(await push(LOSS, WIN)).toEqual([true, false]);
    expect(types()).toEqual(['loss', 'exit']);
  });

  it('are each either saved once or reported, whatever goes wrong', async () => {
    const fault = fc.constantFrom<Fault>(
      'none',
      'note elsewhere',
      'request lost',
      'reply lost',
      'other tab first',
      'reply lost, other tab',
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom<Change>(WIN, LOSS), { maxLength: 8 }),
        fc.array(fault, { maxLength: 12 }),
        async (changes, faults) => {
          const { queue, push, types } = setUp([...faults]);
          const saved = (await push(...changes)).filter(Boolean).length;
          const own = types().filter((type) => type !== 'exit');
          const [rollback] = queue.rollbacks;
          expect(rollback?.changes ?? []).toEqual(changes.slice(saved));
          expect(own).toEqual(
            changes.slice(0, own.length).map((change) => (change === WIN ? 'complete' : 'loss')),
          );
          expect(rollback?.unsure ? [saved, saved + 1] : [saved]).toContain(own.length);
        },
      ),
      { seed: 5, numRuns: 500 },
    );
  });
});
