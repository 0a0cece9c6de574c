import { existsSync } from 'node:fs';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { buildApp } from './app.ts';
import { settleOrders } from './billing/orders.ts';
import { queueReminders } from './billing/reminders.ts';
import { createStripeGateway } from './billing/stripe-gateway.ts';
import { listenToTelegram } from './channel/listener.ts';
import { reviewRoster } from './channel/roster.ts';
import { telegramCarrier } from './channel/telegram-carrier.ts';
import { createTelegramGateway } from './channel/telegram-gateway.ts';
import type { Config } from './config.ts';
import { openDatabase } from './database/open-database.ts';
import { sweep } from './database/sweep.ts';
import { createJob, type Job } from './job.ts';
import { logToStderr, reasonOf, type Log } from './log.ts';
import { createMailer } from './outbox/mailer.ts';
import { deliverOutbox, mailCarrier } from './outbox/outbox.ts';
import type { Services } from './services.ts';
import { HOUR, MINUTE, SECOND } from './time.ts';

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
  jobs: Record<'reminders' | 'outbox' | 'channel' | 'settle' | 'sweep', Job>;
  /** Starts serving and the scheduled work, and returns the address. */
  listen(): Promise<string>;
  close(): Promise<void>;
}

function addressOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Opens and migrates the database, and puts the server together. */
export async function createServer(config: Config, options: ServerOptions = {}): Promise<Server> {
  const { webDir, now = Date.now, log = logToStderr, print = console.log } = options;
  const db = await openDatabase(config, log);
  const mail = mailCarrier(createMailer(config, print));
  const telegram = createTelegramGateway(config);
  // "Every interface" is an address to listen on, but not one that a browser can open.
  const browsableHost = ['0.0.0.0', '::'].includes(config.HOST) ? 'localhost' : config.HOST;
  let port = config.PORT;

  const services: Services = {
    config,
    db,
    now,
    log,
    outbox: createJob('Sending mail', log, (signal) => deliverOutbox(services, mail, signal)),
    channel: createJob('Keeping the channel', log, async (signal) => {
      if (!telegram) return;
      await reviewRoster(db, telegram.channelId, now(), signal);
      await deliverOutbox(services, telegramCarrier(services, telegram), signal);
    }),
    telegram,
    listener: { fault: null },
    stripe: createStripeGateway(config, log),
    publicUrl: () => config.PUBLIC_URL ?? addressOf(browsableHost, port),
  };
  const jobs = {
    reminders: createJob('Reminding', log, (signal) => queueReminders(services, signal)),
    outbox: services.outbox,
    channel: services.channel,
    settle: createJob('Settling orders', log, (signal) => settleOrders(services, signal)),
    sweep: createJob('Sweeping', log, (signal) => sweep(db, now(), signal)),
  };
  // Not among the jobs, because a poller's one run lasts until the server closes.
  const listening = createJob('Listening to Telegram', log, async (signal) => {
    if (telegram) await listenToTelegram(services, telegram, signal);
  });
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
      jobs.outbox.repeat(5 * SECOND);
      jobs.channel.repeat(5 * SECOND);
      jobs.reminders.repeat(MINUTE);
      jobs.settle.repeat(MINUTE);
      jobs.sweep.repeat(HOUR);
      void listening.run();
      return addressOf(config.HOST, port);
    },
    async close() {
      const deadline = setTimeout(() => app.server.closeAllConnections(), CLOSING_GRACE);
      await app.close();
      clearTimeout(deadline);
      await Promise.all([listening, ...Object.values(jobs)].map((job) => job.stop()));
      await db.destroy();
    },
  };
}
