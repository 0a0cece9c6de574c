import { existsSync } from 'node:fs';
import { type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { CAPABILITIES } from './across/capabilities.ts';
import { createServices, scheduleOf } from './across/services.ts';
import { buildApp } from './app.ts';
import type { Config } from './platform/config/config.ts';
import { addressOf, publicUrlOf } from './platform/config/public-url.ts';
import { openDatabase } from './platform/database/open-database.ts';
import { createMailer } from './platform/outbox/mailer.ts';
import { createJob } from './platform/runtime/job.ts';
import { logToStderr, reasonOf, type Log } from './platform/runtime/log.ts';
import { SECOND } from './platform/runtime/time.ts';
import type { Jobs, Services } from './platform/services.ts';

/** How long requests get to finish. A browser's spare connection would otherwise hold us for ever. */
const CLOSING_GRACE = 3 * SECOND;

export interface ServerOptions {
  /** The built web app. Without one, only the API is served. */
  webDir?: string | undefined;
  now?: () => number;
  log?: Log;
  /** Shows local mail. */
  print?: ((text: string) => void) | undefined;
}

export interface Server {
  app: FastifyInstance;
  services: Services;
  jobs: Jobs;
  /** Starts serving and the scheduled work, and returns the address. */
  listen(): Promise<string>;
  close(): Promise<void>;
}

/** Opens and migrates the database, and puts the server together. */
export async function createServer(config: Config, options: ServerOptions = {}): Promise<Server> {
  const { webDir, now = Date.now, log = logToStderr, print = console.log } = options;
  const db = await openDatabase(config, log);

  // "Every interface" is an address to listen on, but not one that a browser can open.
  let port = config.PORT;

  const publicUrl = (): string => publicUrlOf(config, port);
  const schedule = scheduleOf(createMailer(config, print));
  const services = createServices({ config, db, now, log, publicUrl }, schedule);
  const { jobs } = services;
  // Not among the jobs, because a listener's one run lasts until the server closes.
  const listeners = CAPABILITIES.map((capability) =>
    createJob('Listening', log, async (signal) => capability.listen?.(services, signal)),
  );
  const hasWebApp = webDir !== undefined && existsSync(join(webDir, 'index.html'));
  const app = await buildApp(services, hasWebApp ? webDir : undefined);

  return {
    app,
    services,
    jobs,
    async listen() {
      await app.listen({ host: config.HOST, port }).catch((error: unknown) => {
        throw new Error(`HOST and PORT cannot be used. ${reasonOf(error)}`);
      });
      ({ port } = app.server.address() as AddressInfo);
      for (const [name, { every }] of schedule) jobs[name].repeat(every);
      for (const listener of listeners) void listener.run();
      return addressOf(config.HOST, port);
    },
    async close() {
      const deadline = setTimeout(() => app.server.closeAllConnections(), CLOSING_GRACE);
      await app.close();
      clearTimeout(deadline);
      await Promise.all(
        [...listeners, ...schedule.map(([name]) => jobs[name])].map((job) => job.stop()),
      );
      await db.destroy();
    },
  };
}
