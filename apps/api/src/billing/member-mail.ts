import { setImmediate } from 'node:timers/promises';
import { formatDate } from '@app/tracker-kit';
import { readSite } from '../content/site.ts';
import type { Database } from '../database/tables.ts';
import { queueMail } from '../outbox/outbox.ts';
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
  await queueMail(trx, { to: user.email, subject, text }, now);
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
