import { randomUUID } from 'node:crypto';
import type { Config } from '../platform/config/config.ts';
import type { Database, Tables } from '../platform/database/tables.ts';
import { ApiError, invalid } from '../platform/http/api-error.ts';
import type { Language } from '../platform/runtime/languages.ts';
import { t } from './messages.ts';

export type UserRow = Tables['users'];
export type Names = Pick<UserRow, 'first_name' | 'last_name'>;
export type NewUser = Names & Pick<UserRow, 'email' | 'password_hash'>;

export function isAdmin(config: Config, email: string): boolean {
  return config.ADMIN_EMAILS.includes(email);
}

/** Drops case, accents and spacing, so that "jose" finds José. SQLite would fold ASCII only. */
export function foldForSearch(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ');
}

export function searchText({ first_name, last_name }: Names, email: string): string {
  return foldForSearch(`${first_name} ${last_name} ${email}`);
}

export function findUser(db: Database, email: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

/** Returns undefined when the address is taken. */
export function createUser(db: Database, user: NewUser, now: number): Promise<UserRow | undefined> {
  const { email, password_hash, first_name, last_name } = user;
  return db
    .insertInto('users')
    .values({
      id: randomUUID(),
      email,
      password_hash,
      first_name,
      last_name,
      search_text: searchText(user, email),
      expires_at: null,
      created_at: now,
    })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returningAll()
    .executeTakeFirst();
}

export async function renameUser(
  db: Database,
  { id, email }: Pick<UserRow, 'id' | 'email'>,
  names: Names,
): Promise<void> {
  await db
    .updateTable('users')
    .set({ ...names, search_text: searchText(names, email) })
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .execute();
}

export async function setLanguage(db: Database, id: string, language: Language): Promise<void> {
  await db
    .updateTable('users')
    .set({ language })
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .execute();
}

/** Makes other work on this user wait for the transaction. A no-op update locks on both databases. */
export async function lockUser(trx: Database, id: string): Promise<UserRow> {
  const user = await trx
    .updateTable('users')
    .set((row) => ({ last_reminder: row.ref('last_reminder') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  if (!user) throw new Error('There is no user to lock.');
  return user;
}

/** Locks a user for something they do themselves, unless a ban or a deletion got there first. */
export async function lockCaller(trx: Database, id: string): Promise<UserRow> {
  const user = await lockUser(trx, id);
  if (user.deleted_at !== null) throw new ApiError('unauthorized', () => t('deleted'));
  if (user.banned_at !== null) throw new ApiError('banned', () => t('banned'));
  return user;
}

export async function requireUser(db: Database, email: string): Promise<UserRow> {
  const user = await findUser(db, email);
  if (!user) throw invalid(() => ({ email: t('unknownEmail') }));
  return user;
}

/** Read again under the lock, because the account may have been deleted while we waited for it. */
export async function lockUserByEmail(trx: Database, email: string): Promise<UserRow> {
  await lockUser(trx, (await requireUser(trx, email)).id);
  return requireUser(trx, email);
}

export function readUser(db: Database, id: string): Promise<UserRow> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}
