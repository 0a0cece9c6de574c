/** Says what moving in would do for each row. The preview and the move itself both ask here. */
import type { UserRow } from '../../accounts/users.ts';
import { readUsedKeys, type Grant } from '../../capabilities/billing/ledger.ts';
import type { Database } from '../../platform/database/tables.ts';
import { newEmail } from '../../platform/input/fields.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import { t } from './messages.ts';
import type { Arrival, MoveInResult } from './schemas.ts';

const MOVED_IN = 'moved-in';

/** By address, which outlasts the account, so a second run brings back nobody who has deleted theirs. */
const moveKey = (email: string): string => `${MOVED_IN}:${sha256(email)}`;

export interface Row extends Arrival {
  /** Why it is skipped, whatever the database holds. */
  fault?: 'bad_email' | 'repeated';
}

export function grantFor({ email, days_left: days }: Row, user_id: string): Grant {
  const plan = { plan_slug: MOVED_IN, plan_name: t('planName'), days };
  return { ...plan, user_id, grant_key: moveKey(email), source: 'admin' };
}

export interface Verdict extends MoveInResult {
  row: Row;
  user?: UserRow;
}

/** Gives each address its one spelling, and marks the rows that cannot be used. */
export function screenRows(arrivals: Arrival[]): Row[] {
  const seen = new Set<string>();
  return arrivals.map((arrival) => {
    const { data: email } = newEmail.safeParse(arrival.email);
    if (email === undefined) return { ...arrival, fault: 'bad_email' };
    if (seen.has(email)) return { ...arrival, email, fault: 'repeated' };
    seen.add(email);
    return { ...arrival, email };
  });
}

interface Known {
  users: Map<string, UserRow>;
  /** The keys of these addresses, and the ids of these users, that have moved in. */
  moved: Set<string>;
  telegramIds: Set<number | null>;
}

async function readKnown(db: Database, rows: Row[]): Promise<Known> {
  const emails = rows.map(({ email }) => email);
  const everyone = db.selectFrom('users').selectAll();
  const users = await everyone.where('email', 'in', emails).execute();
  const ids = rows.flatMap(({ telegram_id }) => telegram_id ?? []);
  const holders = ids.length ? await everyone.where('telegram_id', 'in', ids).execute() : [];
  const usedKeys = await readUsedKeys(db, emails.map(moveKey));
  // They may have changed their address since.
  const byUser = users.length
    ? await db
        .selectFrom('ledger')
        .select('user_id')
        .where(
          'user_id',
          'in',
          users.map(({ id }) => id),
        )
        .where('plan_slug', '=', MOVED_IN)
        .execute()
    : [];
  return {
    users: new Map(users.map((user) => [user.email, user])),
    moved: new Set([...usedKeys, ...byUser.map(({ user_id }) => user_id)]),
    telegramIds: new Set(holders.map(({ telegram_id }) => telegram_id)),
  };
}

function judgeRow(row: Row, { users, moved, telegramIds }: Known): Verdict {
  if (row.fault) return { row, outcome: row.fault, telegram: null };
  const user = users.get(row.email);
  if (user && user.banned_at !== null) return { row, outcome: 'banned', telegram: null };
  const hasMoved = moved.has(moveKey(row.email)) || (user !== undefined && moved.has(user.id));
  if (hasMoved && !user) return { row, outcome: 'unchanged', telegram: null };

  const outcome = !user ? 'created' : hasMoved || row.days_left === 0 ? 'unchanged' : 'days_added';
  const id = row.telegram_id;
  if (!id || id === user?.telegram_id) return { row, user, outcome, telegram: null };
  if (user?.telegram_id || telegramIds.has(id)) return { row, user, outcome, telegram: 'taken' };
  telegramIds.add(id);
  return { row, user, outcome, telegram: 'linked' };
}

export async function judgeRows(db: Database, rows: Row[]): Promise<Verdict[]> {
  const usable = rows.filter(({ fault }) => !fault);
  const known: Known = usable.length
    ? await readKnown(db, usable)
    : { users: new Map(), moved: new Set(), telegramIds: new Set() };
  return rows.map((row) => judgeRow(row, known));
}
