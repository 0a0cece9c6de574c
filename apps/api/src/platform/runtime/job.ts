import { reasonOf, type Log } from './log.ts';

/** Background work that never overlaps itself in one process. */
export interface Job {
  /** Resolves when a run that began after this call has ended. It never rejects. */
  run(): Promise<void>;
  /** Runs it now, and then at this interval. */
  repeat(interval: number): void;
  /** Asks the task to stop at its next step, and waits for it. */
  stop(): Promise<void>;
}

export function createJob(
  name: string,
  log: Log,
  task: (signal: AbortSignal) => Promise<void>,
): Job {
  const stopping = new AbortController();
  let latest = Promise.resolve();
  let isQueued = false;
  let timer: NodeJS.Timeout | undefined;

  const run = (): Promise<void> => {
    if (isQueued) return latest;
    isQueued = true;
    latest = latest
      .then(() => {
        isQueued = false;
        return stopping.signal.aborted ? undefined : task(stopping.signal);
      })
      .catch((error: unknown) => log(`${name} failed`, { reason: reasonOf(error) }));
    return latest;
  };

  return {
    run,
    repeat(interval) {
      timer = setInterval(() => void run(), interval);
      void run();
    },
    stop() {
      clearInterval(timer);
      stopping.abort();
      return latest;
    },
  };
}
