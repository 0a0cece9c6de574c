import type { Config } from './config/config.ts';
import type { Database } from './database/tables.ts';
import type { Job } from './runtime/job.ts';
import type { Log } from './runtime/log.ts';
import type { Turns } from './runtime/turns.ts';

/** Background work by name. Each capability adds its own. */
export interface Jobs {
  /** Run it after queueing a mail, so that the mail does not wait for the schedule. */
  outbox: Job;
  /** The same for `queueBulkMail`. */
  bulkMail: Job;
  sweep: Job;
}

/**
 * What the server's functions depend on. They take it as an argument, so a test can set the clock.
 * A capability adds what only it needs, in its `index.ts`.
 */
export interface Services {
  config: Config;
  db: Database;
  now: () => number;
  log: Log;
  jobs: Jobs;
  /** By user id. */
  turns: Turns;
  /** A function, because with PORT=0 it is known only once the server listens. */
  publicUrl: () => string;
}
