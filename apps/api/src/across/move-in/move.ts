import { setImmediate } from 'node:timers/promises';
import { createUser, lockUser, readUser, type UserRow } from '../../accounts/users.ts';
import { addGrant } from '../../capabilities/billing/ledger.ts';
import { adoptTelegramId } from '../../capabilities/channel/roster.ts';
import { applyChange } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { queueBulkMail, type Letter } from '../../platform/outbox/outbox.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { INVITATIONS, writeInvitation, type Sender } from './invitations.ts';
import { judgeRows, MOVED_IN, moveKey, screenRows, type Row, type Verdict } from './judge.ts';
import { t } from './messages.ts';
import type { Arrival } from './schemas.ts';

/** Few enough that a trader's request waits only some milliseconds behind them. */
const ROWS_AT_ONCE = 20;

/** Undefined if the account has changed since the verdict: someone signed up, left or was banned. */
async function holdAccount(
  trx: Database,
  { row, user }: Verdict,
  now: number,
): Promise<UserRow | undefined> {
  if (!user) {
    const first_name = row.first_name || (row.email.split('@')[0] ?? '');
    return createUser(trx, { ...row, first_name, password_hash: '' }, now);
  }
  const latest = await lockUser(trx, user.id);
  return latest.email === user.email && latest.banned_at === null ? latest : undefined;
}

async function carryOut(trx: Database, services: Services, verdict: Verdict): Promise<Verdict> {
  const { row } = verdict;
  let { outcome, telegram } = verdict;
  if (outcome !== 'created' && outcome !== 'days_added' && telegram !== 'linked') return verdict;
  const now = services.now();
  const user = await holdAccount(trx, verdict, now);
  if (!user) {
    const [afresh = verdict] = await judgeRows(trx, [row]);
    return carryOut(trx, services, afresh);
  }
  if (outcome !== 'unchanged' && row.days_left > 0) {
    const plan = { plan_slug: MOVED_IN, plan_name: t('planName'), days: row.days_left };
    const grant = { ...plan, user_id: user.id, grant_key: moveKey(row.email) };
    if (!(await addGrant(trx, services, { ...grant, source: 'admin' }, now))) outcome = 'unchanged';
  }
  if (telegram === 'linked' && row.telegram_id) {
    const channel = services.config.TELEGRAM_CHANNEL_ID;
    telegram = await adoptTelegramId(trx, channel, user.id, row.telegram_id);
  }
  return { row, user, outcome, telegram };
}

const gotDays = ({ outcome, row }: Verdict): boolean =>
  (outcome === 'created' || outcome === 'days_added') && row.days_left > 0;

async function moveSome(
  trx: Database,
  services: Services,
  site: Sender,
  rows: Row[],
): Promise<Verdict[]> {
  const done: Verdict[] = [];
  const letters: Letter[] = [];
  for (const verdict of await judgeRows(trx, rows)) {
    const result = await carryOut(trx, services, verdict);
    done.push(result);
    if (!result.user || !gotDays(result)) continue;
    const member = await readUser(trx, result.user.id);
    letters.push(await writeInvitation(trx, services, site, member, result.row.days_left));
  }
  await queueBulkMail(trx, letters, services.now(), { topic: INVITATIONS });
  return done;
}

/** One entry for the whole call: one for each member would bury the rest of the log. */
function logMove(services: Services, staffId: string, done: Verdict[]): Promise<void> {
  const members = done.filter((verdict) => verdict.outcome === 'created' || gotDays(verdict));
  const days = members.reduce((sum, { row }) => sum + row.days_left, 0);
  const links = done.filter(({ telegram }) => telegram === 'linked').length;
  const summary = t('audit', { members: members.length, days, links });
  return applyChange(services, staffId, () =>
    Promise.resolve(members.length + links > 0 ? { area: 'users', summary } : null),
  );
}

/** Each member moves in whole or not at all, so a call that was cut short can simply be repeated. */
export async function moveIn(
  services: Services,
  staffId: string,
  arrivals: Arrival[],
): Promise<Verdict[]> {
  const site = await readSite(services);
  const rows = screenRows(arrivals);
  const done: Verdict[] = [];
  try {
    for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
      const some = rows.slice(start, start + ROWS_AT_ONCE);
      done.push(
        ...(await services.db.transaction().execute((trx) => moveSome(trx, services, site, some))),
      );
      // SQLite answers without waiting, so other requests get their turn here.
      await setImmediate();
    }
  } finally {
    await logMove(services, staffId, done);
  }
  return done;
}
