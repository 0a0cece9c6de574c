import { expect, it, vi } from 'vitest';
import { OddsJobs, type OddsWorker } from './odds-jobs.ts';

/** Jobs whose worker answers, or fails, when the test says. */
function setUp() {
  const started: string[] = [];
  const workers: EventTarget[] = [];
  const jobs = new OddsJobs(() => {
    const postMessage = (job: string) => void started.push(job);
    const worker = Object.assign(new EventTarget(), { postMessage, terminate: vi.fn() });
    workers.push(worker);
    return worker as OddsWorker;
  });
  const answer = () =>
    workers.at(-1)!.dispatchEvent(new MessageEvent('message', { data: { of: started.at(-1) } }));
  const fail = () => workers.at(-1)!.dispatchEvent(new Event('error'));
  return { jobs, started, workers, answer, fail };
}

it('skips the plans that were typed over while the worker was busy', () => {
  const { jobs, started, answer } = setUp();
  for (const typed of ['1', '10', '100']) jobs.watch([typed], vi.fn())();
  const notify = vi.fn();
  jobs.watch(['1000'], notify);
  answer();
  expect(jobs.stateOf('1000')).toBe('waiting');
  answer();
  expect(started).toEqual(['1', '1000']);
  expect(jobs.stateOf('1000')).toEqual({ of: '1000' });
  expect(notify).toHaveBeenCalled();
});

it('works a plan out once for all who ask', () => {
  const { jobs, started, answer } = setUp();
  jobs.watch(['a'], vi.fn());
  jobs.watch(['a', 'b'], vi.fn());
  answer();
  answer();
  jobs.watch(['b'], vi.fn());
  expect(started).toEqual(['a', 'b']);
});

it('forgets old answers, but never one that is on screen', () => {
  const { jobs, answer } = setUp();
  jobs.watch(['shown'], vi.fn());
  answer();
  for (let typed = 0; typed < 100; typed++) {
    const stop = jobs.watch([String(typed)], vi.fn());
    answer();
    stop();
  }
  expect(['shown', '0', '99'].map((job) => jobs.stateOf(job))).toEqual([
    { of: 'shown' },
    'waiting',
    { of: '99' },
  ]);
});

it('says when the worker fails, and tries a new one only when asked', () => {
  const { jobs, workers, answer, fail } = setUp();
  jobs.watch(['a'], vi.fn());
  fail();
  expect([jobs.stateOf('a'), workers.length]).toEqual(['failed', 1]);
  jobs.retry();
  answer();
  expect([jobs.stateOf('a'), workers.length]).toEqual([{ of: 'a' }, 2]);
});

it('says so too where the browser refuses to make a worker', () => {
  const jobs = new OddsJobs(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  jobs.watch(['a'], vi.fn());
  expect(jobs.stateOf('a')).toBe('failed');
});
