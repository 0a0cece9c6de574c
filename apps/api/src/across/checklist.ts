import type { Tables } from '../platform/database/tables.ts';
import type { Mail } from '../platform/outbox/mailer.ts';
import { isoTime } from '../platform/runtime/time.ts';
import type { Wording } from '../platform/runtime/wording.ts';
import type { Services } from '../platform/services.ts';
import { CAPABILITIES } from './capabilities.ts';
import { CHECKS } from './checks.ts';
import { t } from './health/messages.ts';
import { checklistItem, type Checklist, type FailingDelivery } from './schemas.ts';

const FAILING_AFTER = 3;

/** Never a mail's subject, which can hold a code. */
function titleOf({ kind, payload }: Tables['outbox']): string {
  const sent: unknown = JSON.parse(payload);
  const title = CAPABILITIES.find(({ deliveries }) => deliveries?.[kind])?.deliveries?.[kind];
  return title ? title(sent)() : t('mailTo', { to: (sent as Mail).to });
}

function toDelivery(item: Tables['outbox']): FailingDelivery {
  return {
    id: item.id,
    title: titleOf(item),
    attempts: item.attempts,
    last_error: item.last_error ?? '',
    created_at: isoTime(item.created_at),
    next_try_at: isoTime(item.run_at),
  };
}

export async function readChecklist(services: Services): Promise<Wording<Checklist>> {
  const { db } = services;
  const stuck = db
    .selectFrom('outbox')
    .where('attempts', '>=', FAILING_AFTER)
    .where('last_error', 'is not', null);
  const counts = await stuck
    .select(['kind', db.fn.countAll<number>().as('count')])
    .groupBy('kind')
    .execute();
  const kinds = counts.map(({ kind }) => kind);
  const items = await Promise.all(
    checklistItem.shape.id.options.map(async (id) => ({
      id,
      ...(await CHECKS[id].standing(services, kinds)),
    })),
  );
  const oldest = await stuck.selectAll().orderBy('created_at').limit(20).execute();
  const { undelivered } = await db
    .selectFrom('undelivered_mail')
    .select(db.fn.countAll<number>().as('undelivered'))
    .executeTakeFirstOrThrow();
  return () => ({
    items: items.map(({ id, status, detail, at }) => ({
      id,
      title: CHECKS[id].title(),
      status,
      detail: detail(),
      answered_at: at === undefined ? null : isoTime(at),
      is_testable: CHECKS[id].isTestable?.(services) ?? false,
    })),
    failing: oldest.map(toDelivery),
    failing_total: counts.reduce((sum, { count }) => sum + count, 0),
    undelivered_total: undelivered,
  });
}
