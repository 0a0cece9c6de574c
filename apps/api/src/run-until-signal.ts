import { reasonOf } from './platform/runtime/log.ts';

interface Running {
  close(): Promise<void>;
  /** Printed only once a signal would be heard. */
  greeting: string;
}

/** Says what could not be done and why, and ends the process. */
export function fail(what: string, error: unknown): never {
  console.error(`S.O Tracker could not ${what}.\n${reasonOf(error)}`);
  process.exit(1);
}

/** Runs a server as this process: explains a failed start, and closes it on SIGINT or SIGTERM. */
export async function runUntilSignal(start: () => Promise<Running>): Promise<void> {
  const running = await start().catch((error: unknown) => fail('start', error));
  let closing: Promise<void> | undefined;
  // Ctrl+C under npm arrives twice, so a second signal must not cut the first one's work short.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      closing ??= running.close().then(
        () => process.exit(0),
        (error: unknown) => fail('stop cleanly', error),
      );
    });
  }
  console.log(running.greeting);
}
