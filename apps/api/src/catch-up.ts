import { catchUpWithStripe } from './capabilities/billing/catch-up.ts';
import { createStripeGateway } from './capabilities/billing/stripe-gateway.ts';
import type { Config } from './platform/config/config.ts';
import { reasonOf } from './platform/runtime/log.ts';
import { createServer, type ServerOptions } from './server.ts';

/** Brings a restored database up to date with the outside world. The restore stands if this fails. */
export async function catchUp(config: Config, options?: ServerOptions): Promise<string[]> {
  const telegram = config.TELEGRAM_BOT_TOKEN
    ? ['Telegram cannot list a channel. Look there for anyone who joined after the backup.']
    : [];
  if (!config.STRIPE_SECRET_KEY) return telegram;

  const server = await createServer(config, options);
  try {
    // Mail and cancellations stay queued until the server starts, so a rehearsal reaches nobody.
    await Promise.all(Object.values(server.jobs).map((job) => job.stop()));
    // With no news from Stripe, the database stays exactly the backup: its answer is not kept.
    const stripe = createStripeGateway(config, server.services.log, () => Promise.resolve());
    return [...(await catchUpWithStripe({ ...server.services, stripe })), ...telegram];
  } catch (error) {
    return [
      `Stripe could not be asked, so payments and refunds since the backup are missing. ${reasonOf(error)}`,
      'Before anyone uses the site, restore again to catch up.',
      ...telegram,
    ];
  } finally {
    await server.close();
  }
}
