import { ECDH } from 'node:crypto';
import { z } from 'zod';
import { lockCaller } from '../../../accounts/users.ts';
import { call, type Calls } from '../../../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../../../platform/http/replies.ts';
import { text } from '../../../platform/input/fields.ts';
import { sha256 } from '../../../platform/runtime/digest.ts';
import { zone } from '../schemas.ts';
import { isPushEndpoint } from './endpoint.ts';
import { pushKeys } from './keys.ts';
import { t } from './messages.ts';

/** Past it, the device that was heard from longest ago makes room. */
const MOST_DEVICES = 10;

function isPublicKey(key: string): boolean {
  try {
    return Boolean(ECDH.convertKey(key, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

const notKeys = { error: () => t('notKeys'), abort: true };
const endpoint = text('endpoint', 2000);
const base64 = (length: number): z.ZodString =>
  z
    .string(notKeys)
    .regex(new RegExp(`^[\\w+/-]{${length}}={0,2}$`), notKeys)
    .overwrite((key) => Buffer.from(key, 'base64').toString('base64url'));

const subscription = z.object({
  endpoint: endpoint.refine(isPushEndpoint, { error: () => t('unknownService') }),
  keys: z.object({ p256dh: base64(87).refine(isPublicKey, notKeys), auth: base64(22) }, notKeys),
  time_zone: zone('time_zone').nullish().describe('For the entry time. Default: UTC.'),
});

export const pushCalls = {
  'GET /signals/push/key': call({
    access: 'member',
    summary: 'The key that a browser subscribes with',
    reply: successReply(z.object({ public_key: z.string() })),
    handle: async (_request, { db }) =>
      ok(() => t('key'), { public_key: (await pushKeys(db)).public_key }),
  }),

  'POST /signals/push': call({
    access: 'member',
    summary: 'Push signals to this browser, for as long as this sign-in lasts',
    body: subscription,
    reply: messageReply,
    async handle({ caller, body, language }, { db, now }) {
      const id = sha256(body.endpoint);
      const device = {
        user_id: caller.id,
        token_hash: caller.token_hash,
        endpoint: body.endpoint,
        ...body.keys,
        time_zone: body.time_zone ?? 'UTC',
        language,
        created_at: now(),
      };
      await db.transaction().execute(async (trx) => {
        await lockCaller(trx, caller.id);
        const others = await trx
          .selectFrom('push_subscriptions')
          .select('id')
          .where('user_id', '=', caller.id)
          .where('id', '!=', id)
          .orderBy('created_at', 'desc')
          .execute();
        for (const oldest of others.slice(MOST_DEVICES - 1)) {
          await trx.deleteFrom('push_subscriptions').where('id', '=', oldest.id).execute();
        }
        await trx
          .insertInto('push_subscriptions')
          .values({ id, ...device })
          .onConflict((conflict) => conflict.column('id').doUpdateSet(device))
          .execute();
      });
      return ok(() => t('on'), null);
    },
  }),

  'DELETE /signals/push': call({
    summary: 'Stop pushing to this browser',
    body: z.object({ endpoint }),
    reply: messageReply,
    async handle({ caller, body }, { db }) {
      await db
        .deleteFrom('push_subscriptions')
        .where((device) => device.and({ id: sha256(body.endpoint), user_id: caller.id }))
        .execute();
      return ok(() => t('off'), null);
    },
  }),
} satisfies Calls;
