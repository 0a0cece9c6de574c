import { startDemo, type Demo } from '../../../apps/api/demo/start-demo.ts';
import { demoOptions, test } from './fixtures.ts';

interface OwnDemo extends Demo {
  /** Moves the clock, and does the scheduled work that is then due. */
  wait(milliseconds: number): Promise<void>;
}

/** For a test that changes what every user sees, or the time: it gets a server to itself. */
export const testAlone = test.extend<{ site: OwnDemo }>({
  site: async ({ browserName: _browser }, provide) => {
    let offset = 0;
    const demo = await startDemo({ ...demoOptions, now: () => Date.now() + offset });
    const { reminders, outbox, channel } = demo.server.jobs;
    await provide({
      ...demo,
      async wait(milliseconds) {
        offset += milliseconds;
        for (const job of [reminders, outbox, channel]) await job.run();
      },
    });
    await demo.close();
  },
  baseURL: ({ site }, provide) => provide(site.url),
});
