import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import type { StripeGateway } from './billing/stripe-gateway.ts';
import type { ListenerState } from './channel/listener.ts';
import type { TelegramGateway } from './channel/telegram-gateway.ts';
import type { Config } from './config.ts';
import type { Database } from './database/tables.ts';
import type { Job } from './job.ts';
import type { Log } from './log.ts';

/** What the server's functions depend on. They take it as an argument, so a test can set the clock. */
export interface Services {
  config: Config;
  db: Database;
  now: () => number;
  log: Log;
  /** Run it after queueing a mail, so that the mail does not wait for the schedule. */
  outbox: Job;
  /** The same for the bot: run it after queueing an errand, or after ending someone's access. */
  channel: Job;
  /** Null when the channel gate is not set up. */
  telegram: TelegramGateway | null;
  listener: ListenerState;
  /** Null when card payments are not set up. */
  stripe: StripeGateway | null;
  /** A function, because with PORT=0 it is known only once the server listens. */
  publicUrl: () => string;
}

type ZodFastify = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Adds one capability's routes, under /api. */
export type Routes = (app: ZodFastify, services: Services) => void;
