import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import { readConfig } from '../src/platform/config/config.ts';
import { createServer, type Server, type ServerOptions } from '../src/server.ts';
import { startStripeStandIn, type StripeStandIn } from '../test/stripe-stand-in.ts';
import { startTelegramStandIn, type TelegramStandIn } from '../test/telegram-stand-in.ts';
import { DEMO_ACCOUNTS, seed } from './seed.ts';

export { DEMO_ACCOUNTS, DEMO_PASSWORD } from './seed.ts';

export interface DemoOptions extends ServerOptions {
  host?: string | undefined;
  /** Default: 3000. With 0, any free one. */
  port?: number | string | undefined;
  /** Kept on close, and seeded only once. Default: a temporary folder that is removed. */
  dataDir?: string;
  /** More server settings. The process's own are never read, so real data is out of reach. */
  env?: Record<string, string>;
}

export interface Demo {
  url: string;
  /** Mail is saved in its `mail` folder. */
  dataDir: string;
  server: Server;
  stripe: StripeStandIn;
  /** After a person acts, `server.jobs.channel.run()` waits for the bot's answer. */
  telegram: TelegramStandIn;
  close(): Promise<void>;
}

const besideThis = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The real server and the built web app, with example data and stand-ins for Stripe and Telegram. */
export async function startDemo(options: DemoOptions = {}): Promise<Demo> {
  const { host, port, dataDir: keptDir, env, ...serverOptions } = options;
  const dataDir = keptDir ?? (await mkdtemp(join(tmpdir(), 'so-tracker-demo-')));
  const stripe = await startStripeStandIn();
  const telegram = await startTelegramStandIn();
  let server: Server | undefined;
  const close = async (): Promise<void> => {
    await server?.close();
    await stripe.close();
    await telegram.close();
    if (!keptDir) await rm(dataDir, { recursive: true, force: true });
  };

  try {
    const config = readConfig({
      HOST: host,
      PORT: port?.toString(),
      DATA_DIR: dataDir,
      ADMIN_EMAILS: DEMO_ACCOUNTS.admin.email,
      ...env,
      ...stripe.env,
      ...telegram.env,
    });
    server = await createServer(config, { webDir: besideThis('../../web/dist'), ...serverOptions });
    stripe.state.now = server.services.now;
    await seed(server.services);
    // From the app's own address, which the real Content-Security-Policy already allows.
    await server.app.register(fastifyStatic, {
      root: besideThis('media'),
      prefix: '/demo/',
      decorateReply: false,
    });
    await server.listen();
    const url = server.services.publicUrl();
    stripe.state.webhookUrl = `${url}/api/payment/webhook`;
    await telegram.connected;
    return { url, dataDir, server, stripe, telegram, close };
  } catch (error) {
    await close();
    throw error;
  }
}
