import { isWebhookSilent } from '../billing/webhook-watch.ts';
import { ERRAND_TITLES, type Errand } from '../channel/errands.ts';
import { DEFAULT_SITE, readSite } from '../content/site.ts';
import type { Tables } from '../database/tables.ts';
import { reasonOf } from '../log.ts';
import type { Mail } from '../outbox/mailer.ts';
import type { Services } from '../services.ts';
import { isoTime } from '../time.ts';
import type { Checklist, ChecklistItem, FailingDelivery } from './schemas.ts';
import { SITE_LABELS } from './site-editing.ts';

type Standing = Pick<ChecklistItem, 'status' | 'detail'>;

const FAILING_AFTER = 3;

/** The name and the tagline may stay as they are. */
const PLACEHOLDERS = [
  'hero_headline',
  'support_email',
  'office_address',
  'messaging_group_url',
  'messaging_channel_url',
  'support_chat_url',
  'gate_bot_url',
  'short_video_url',
  'video_site_url',
  'brokers',
] as const;

const done = (detail: string): Standing => ({ status: 'done', detail });
const unset = (detail: string): Standing => ({ status: 'unset', detail });
const failing = (detail: string): Standing => ({ status: 'failing', detail });

function mailStanding({ config }: Services, isFailing: boolean): Standing {
  if (isFailing) return failing('Some mail keeps failing. Check SMTP_URL and MAIL_FROM.');
  return config.SMTP_URL
    ? done(`Mail is sent from ${config.MAIL_FROM}.`)
    : unset(
        'Mail is only saved on the server, so nobody gets a sign-up code. Set SMTP_URL and MAIL_FROM.',
      );
}

async function stripeStanding({ config, db, now }: Services): Promise<Standing> {
  const key = config.STRIPE_SECRET_KEY;
  if (!key)
    return unset('Nobody can pay by card. Set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET.');
  if (await isWebhookSilent(db, now())) {
    return failing(
      'No webhook call came for the last card payment, so refunds and disputes would be missed. Check the endpoint in Stripe, and STRIPE_WEBHOOK_SECRET.',
    );
  }
  return done(
    key.includes('_test_')
      ? 'The keys are for test mode, so no real money is taken.'
      : 'The keys are set.',
  );
}

async function telegramStanding(
  { config, telegram, listener }: Services,
  isFailing: boolean,
): Promise<Standing> {
  if (!telegram)
    return unset('The channel is not gated. Set TELEGRAM_BOT_TOKEN and TELEGRAM_CHANNEL_ID.');
  try {
    if (!(await telegram.hasRights())) {
      return failing(
        'Make the bot an administrator of the channel, with the rights to invite and remove members.',
      );
    }
  } catch (error) {
    return failing(`The channel could not be checked. ${reasonOf(error)}`);
  }
  if (listener.fault) return failing(`The bot cannot hear from Telegram. ${listener.fault}`);
  if (isFailing) return failing("Some of the bot's calls keep failing.");
  return done(
    `The bot can admit and remove members, and ${config.TELEGRAM_WEBHOOK_SECRET ? 'uses the webhook' : 'polls for updates'}.`,
  );
}

async function siteStanding(services: Services): Promise<Standing> {
  const site = await readSite(services);
  const left = PLACEHOLDERS.filter((name) => String(site[name]) === String(DEFAULT_SITE[name]));
  if (left.length === 0) return done('Every placeholder is replaced.');
  return unset(`Still at their defaults: ${left.map((name) => SITE_LABELS[name]).join(', ')}.`);
}

/** Never a mail's subject, which can hold a code. */
function toDelivery(item: Tables['outbox']): FailingDelivery {
  const payload = JSON.parse(item.payload) as Mail | Errand;
  return {
    id: item.id,
    title:
      'to' in payload
        ? `Mail to ${payload.to}`
        : `${ERRAND_TITLES[payload.action]} (Telegram id ${payload.telegram_id})`,
    attempts: item.attempts,
    last_error: item.last_error ?? '',
    created_at: isoTime(item.created_at),
    next_try_at: isoTime(item.run_at),
  };
}

export async function readChecklist(services: Services): Promise<Checklist> {
  const { db } = services;
  const stuck = db
    .selectFrom('outbox')
    .where('attempts', '>=', FAILING_AFTER)
    .where('last_error', 'is not', null);
  const counts = await stuck
    .select(['kind', db.fn.countAll<number>().as('count')])
    .groupBy('kind')
    .execute();
  const isFailing = (kind: string): boolean => counts.some((row) => row.kind === kind);
  return {
    items: [
      { id: 'mail', title: 'Mail', ...mailStanding(services, isFailing('mail')) },
      { id: 'stripe', title: 'Card payments', ...(await stripeStanding(services)) },
      {
        id: 'telegram',
        title: 'Signal channel',
        ...(await telegramStanding(services, isFailing('telegram'))),
      },
      { id: 'site', title: 'Site settings', ...(await siteStanding(services)) },
    ],
    failing: (await stuck.selectAll().orderBy('created_at').limit(20).execute()).map(toDelivery),
    failing_total: counts.reduce((sum, { count }) => sum + count, 0),
  };
}
