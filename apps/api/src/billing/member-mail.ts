import { setImmediate } from 'node:timers/promises';
import { formatDate } from '@app/tracker-kit';
import { readSite } from '../content/site.ts';
import type { Database } from '../database/tables.ts';
import { queueItem, queueMail } from '../outbox/outbox.ts';
import type { Services } from '../services.ts';
import { isoTime, utcDate } from '../time.ts';
import { formatMoney } from './currency.ts';
import { NOTICE_PERIOD, planNotice } from './plan-notice.ts';

interface Purchase {
  user_id: string;
  plan_name: string;
  days: number;
  amount: number;
  currency: string;
  reference: string;
}

const inWords = (time: number): string =>
  `${formatDate(utcDate(time))} at ${isoTime(time).slice(11, 16)} UTC`;

/** Call it in the transaction that grants the purchase, which happens once. */
export async function queueReceipt(
  trx: Database,
  { log }: Pick<Services, 'log'>,
  { user_id, plan_name, days, amount, currency, reference }: Purchase,
  now: number,
): Promise<void> {
  const buyer = await trx
    .selectFrom('users')
    .select(['email', 'expires_at'])
    .where('id', '=', user_id)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (!buyer) return;
  const site = await readSite({ db: trx, log });
  const text = [
    'Thank you for your payment.',
    '',
    `Plan: ${plan_name}`,
    `Days: ${days}`,
    `Amount: ${formatMoney(amount, currency)}`,
    `Date: ${inWords(now)}`,
    `Reference: ${reference}`,
    '',
    `Your access runs until ${inWords(buyer.expires_at ?? now)}. It does not renew by itself.`,
    `Questions? Write to ${site.support_email}.`,
  ].join('\n');
  await queueMail(trx, { to: buyer.email, subject: `Your ${site.name} receipt`, text }, now);
}

/** Tells support of a card payment whose buyer cannot use it. Stripe shows who that is. */
export async function reportStrayPayment(
  trx: Database,
  { log }: Pick<Services, 'log'>,
  { user_id, plan_name, amount, currency, reference }: Purchase,
  now: number,
): Promise<void> {
  const { banned_at, deleted_at } = await trx
    .selectFrom('users')
    .select(['banned_at', 'deleted_at'])
    .where('id', '=', user_id)
    .executeTakeFirstOrThrow();
  if (banned_at === null && deleted_at === null) return;
  const subject = `A payment arrived for a ${deleted_at === null ? 'banned' : 'deleted'} account`;
  const text = [
    `${subject}, so the buyer cannot use it. To refund it, look the reference up in Stripe.`,
    '',
    `Plan: ${plan_name}`,
    `Amount: ${formatMoney(amount, currency)}`,
    `Date: ${inWords(now)}`,
    `Reference: ${reference}`,
  ].join('\n');
  const { support_email: to } = await readSite({ db: trx, log });
  await queueMail(trx, { to, subject, text }, now);
}

const reminderTopic = (userId: string): string => `reminder:${userId}`;

/** Call it when a user's end of access moves: an unsent reminder would name the old one. */
export async function withdrawReminders(trx: Database, userId: string): Promise<void> {
  const { numDeletedRows } = await trx
    .deleteFrom('outbox')
    .where('topic', '=', reminderTopic(userId))
    .executeTakeFirstOrThrow();
  if (numDeletedRows === 0n) return;
  // They never got it, so it is due again if the end moves back.
  await trx.updateTable('users').set({ last_reminder: null }).where('id', '=', userId).execute();
}

async function remind(trx: Database, services: Services, id: string, now: number): Promise<void> {
  const row = trx.updateTable('users').where('id', '=', id);
  // Clearing the time claims the reminder among instances, and locks the user.
  const user = await row
    .set({ remind_at: null })
    .where('remind_at', '<=', now)
    .returningAll()
    .executeTakeFirst();
  if (!user || user.expires_at === null || user.deleted_at !== null) return;

  const endsAt = user.expires_at;
  const notice = planNotice(endsAt, now);
  if (!notice) {
    await row.set({ remind_at: endsAt - NOTICE_PERIOD }).execute();
    return;
  }
  const last_reminder = `${notice}:${endsAt}`;
  await row.set({ last_reminder, remind_at: notice === 'ending' ? endsAt : null }).execute();
  if (last_reminder === user.last_reminder || user.banned_at !== null) return;

  const { name } = await readSite({ db: trx, log: services.log });
  const [subject, news] =
    notice === 'ending'
      ? [
          `Your ${name} plan ends soon`,
          `Your plan ends on ${inWords(endsAt)}. If you renew before then, the new days are added to those left.`,
        ]
      : [
          `Your ${name} plan has ended`,
          `Your plan ended on ${inWords(endsAt)}. Your record is kept, and opens again when you renew.`,
        ];
  const text = `${news}\n\nRenew: ${services.publicUrl()}/pricing`;
  const payload = { to: user.email, subject, text };
  await queueItem(
    trx,
    { kind: 'mail', payload, about: user.email, topic: reminderTopic(id), expires_at: null },
    now,
  );
}

/** Queues each reminder that is due, once. */
export async function queueReminders(services: Services, signal: AbortSignal): Promise<void> {
  const { db } = services;
  const now = services.now();
  while (!signal.aborted) {
    const due = await db
      .selectFrom('users')
      .select('id')
      .where('remind_at', '<=', now)
      .orderBy('remind_at')
      .limit(1)
      .executeTakeFirst();
    if (!due) return;
    await db.transaction().execute((trx) => remind(trx, services, due.id, now));
    // SQLite answers without waiting, so a long run would otherwise keep requests out.
    await setImmediate();
  }
}
