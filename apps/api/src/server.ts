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
import { mayTravelInClear } from './platform/outbox/smtp-security.ts';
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

  let port = config.PORT;

  const publicUrl = (): string => publicUrlOf(config, port);
  const schedule = scheduleOf();
  const mailer = createMailer(config, print);
  const services = createServices({ config, db, now, log, publicUrl, mailer }, schedule);
  const { jobs } = services;
  // Not among the jobs, because a listener's one run lasts until the server closes.
  const listeners = CAPABILITIES.map((capability) =>
    createJob('Listening', log, async (signal) => capability.listen?.(services, signal)),
  );
  if (mayTravelInClear(config)) {
    log(
      'SMTP_URL does not require TLS, so its password and the codes in mail can travel unencrypted',
      { remedy: 'Use smtps://, or add ?requireTLS=true' },
    );
  }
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
      const wasListening = app.server.listening;
      await app.close();
      clearTimeout(deadline);
      // The last chance to save what only this process still holds.
      if (wasListening && services.backup.isFileLost()) await jobs.backup.run();
      await Promise.all(
        [...listeners, ...schedule.map(([name]) => jobs[name])].map((job) => job.stop()),
      );
      await db.destroy();
    },
  };
}
