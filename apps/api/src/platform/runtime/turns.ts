import { setImmediate, setTimeout } from 'node:timers/promises';

/** Work this short holds nobody up. */
export const BRIEF_MS = 10;
const LONGEST_REST_MS = 250;

/** Lets other calls in. After long work it waits as long again, so they get half of the time. */
export async function restAfter(startedAt: number): Promise<void> {
  // By then the reply is written too, which for a full day takes as long as the work did.
  await setImmediate();
  const took = performance.now() - startedAt;
  if (took >= 2 * BRIEF_MS) await setTimeout(Math.min(took, LONGEST_REST_MS));
}

/**
 * Runs each owner's work one piece at a time, with a rest after each. It shares out this process's
 * time and connections, and nothing is correct only because of it: other instances have their own.
 */
export class Turns {
  private readonly lines = new Map<string, { last: Promise<unknown>; length: number }>();

  waiting(owner: string): number {
    return this.lines.get(owner)?.length ?? 0;
  }

  take<Result>(owner: string, work: () => Promise<Result>): Promise<Result> {
    const line = this.lines.get(owner) ?? { last: Promise.resolve(), length: 0 };
    this.lines.set(owner, line);
    line.length += 1;

    let startedAt = 0;
    const result = line.last.then(() => {
      startedAt = performance.now();
      return work();
    });
    line.last = Promise.allSettled([result]).then(async () => {
      await restAfter(startedAt);
      if ((line.length -= 1) === 0) this.lines.delete(owner);
    });
    return result;
  }
}
