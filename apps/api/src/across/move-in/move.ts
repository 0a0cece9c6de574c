import { lockUser, readUser, type UserRow } from '../../accounts/users.ts';
import { addGrant } from '../../capabilities/billing/ledger.ts';
import { LONG_RUNS } from '../../capabilities/billing/numbers/milestone-store.ts';
import { adoptTelegramId } from '../../capabilities/channel/roster.ts';
import { applyChange } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { queueBulkMail, type Letter } from '../../platform/outbox/outbox.ts';
import type { Services } from '../../platform/services.ts';
import { readLanguages } from '../../platform/site/languages.ts';
import { readSite } from '../../platform/site/site.ts';
import { INVITATIONS, LINK_LIFETIME, writeInvitation, type Sender } from './invitations.ts';
import { grantFor, judgeRows, screenRows, type Row, type Verdict } from './judge.ts';
import { t } from './messages.ts';
import { openAccounts } from './new-accounts.ts';
import type { Arrival } from './schemas.ts';

/** Few enough that a trader's request waits only some milliseconds behind them. */
const ROWS_AT_ONCE = 10;

const rowsToOpen = (verdicts: Verdict[]): Row[] =>
  verdicts.filter(({ outcome }) => outcome === 'created').map(({ row }) => row);

/** Undefined if the account has changed since the verdict: its member left, or was banned. */
async function holdAccount(trx: Database, user: UserRow): Promise<UserRow | undefined> {
  const latest = await lockUser(trx, user.id);
  return latest.email === user.email && latest.banned_at === null ? latest : undefined;
}

/** @param opened The accounts that this transaction has made, with their days. */
async function carryOut(
  trx: Database,
  services: Services,
  verdict: Verdict,
  opened: Map<string, UserRow>,
): Promise<Verdict> {
  const { row } = verdict;
  let { outcome, telegram } = verdict;
  if (outcome !== 'created' && outcome !== 'days_added' && telegram !== 'linked') return verdict;
  let user = verdict.user ? await holdAccount(trx, verdict.user) : opened.get(row.email);
  if (!user) {
    const [afresh = verdict] = await judgeRows(trx, [row]);
    return carryOut(trx, services, afresh, await openAccounts(trx, services, rowsToOpen([afresh])));
  }
  if (outcome === 'days_added') {
    const isNew = await addGrant(trx, services, grantFor(row, user.id), services.now());
    if (isNew) user = await readUser(trx, user.id);
    else outcome = 'unchanged';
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
  const verdicts = await judgeRows(trx, rows);
  const opened = await openAccounts(trx, services, rowsToOpen(verdicts));
  for (const verdict of verdicts) {
    const result = await carryOut(trx, services, verdict, opened);
    done.push(result);
    if (!result.user || !gotDays(result)) continue;
    letters.push(await writeInvitation(trx, services, site, result.user, result.row.days_left));
  }
  const now = services.now();
  // A mail with a last date is never sent after its link has died, nor kept if it is given up.
  await queueBulkMail(trx, letters, now, { topic: INVITATIONS, expires_at: now + LINK_LIFETIME });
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
  const { channel } = await readLanguages(services.db);
  const site = { ...(await readSite(services)), channel };
  const rows = screenRows(arrivals);
  const done: Verdict[] = [];
  try {
    for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
      const some = rows.slice(start, start + ROWS_AT_ONCE);
      const move = (): Promise<Verdict[]> =>
        services.db.transaction().execute((trx) => moveSome(trx, services, site, some));
      done.push(...(await services.turns.take(LONG_RUNS, move)));
    }
  } finally {
    await logMove(services, staffId, done);
  }
  return done;
}
