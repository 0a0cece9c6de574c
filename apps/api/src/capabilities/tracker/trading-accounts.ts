import { randomUUID } from 'node:crypto';
import { FIRST_ACCOUNT_ID, MAX_ACCOUNTS, type TradingAccount } from '@app/tracker-kit';
import { lockCaller } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { word, type Word } from '../../platform/runtime/wording.ts';
import type { AccountKey } from './days.ts';
import { t } from './messages.ts';

const firstAccount = (): TradingAccount => ({
  id: FIRST_ACCOUNT_ID,
  name: t('firstAccount'),
  currency: 'USD',
  kind: 'real',
});

/** The first account is stored under its English name, and read in any language until it is renamed. */
export function inReadersWords(account: TradingAccount): TradingAccount {
  const { id, name } = word(firstAccount);
  return account.id === id && account.name === name
    ? { ...account, name: t('firstAccount') }
    : account;
}

/** A form sends back the name that it was shown, which is no renaming. */
export function asStored(account: TradingAccount, read: Word): TradingAccount {
  const { id, name } = read(firstAccount);
  return account.id === id && account.name === name
    ? { ...account, name: word(firstAccount).name }
    : account;
}

export async function listAccounts(db: Database, userId: string): Promise<TradingAccount[]> {
  const stored = await db
    .selectFrom('trading_accounts')
    .select(['id', 'name', 'currency', 'kind'])
    .where('user_id', '=', userId)
    .orderBy('position')
    .execute();
  return stored[0]?.id === FIRST_ACCOUNT_ID ? stored : [firstAccount(), ...stored];
}

export async function hasAccount(db: Database, key: AccountKey): Promise<boolean> {
  if (key.account_id === FIRST_ACCOUNT_ID) return true;
  return (await listAccounts(db, key.user_id)).some(({ id }) => id === key.account_id);
}

export async function readAccount(db: Database, key: AccountKey): Promise<TradingAccount> {
  const account = (await listAccounts(db, key.user_id)).find(({ id }) => id === key.account_id);
  if (!account) throw new ApiError('not_found', () => t('noAccount'));
  return account;
}

export async function requireAccount(db: Database, key: AccountKey): Promise<void> {
  if (key.account_id !== FIRST_ACCOUNT_ID) await readAccount(db, key);
}

/** The account that a read names, once it is known to be the caller's. */
export async function accountAsked(
  db: Database,
  { caller, query }: { caller: { id: string }; query: { account_id: string } },
): Promise<AccountKey> {
  const key = { user_id: caller.id, account_id: query.account_id };
  await requireAccount(db, key);
  return key;
}

/** Makes sure that the account is the user's and has a row, for other tables to refer to. */
export async function holdAccount(trx: Database, key: AccountKey): Promise<void> {
  await requireAccount(trx, key);
  await trx
    .insertInto('trading_accounts')
    .values({ ...firstAccount(), user_id: key.user_id, position: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Runs a change under the user's lock, and returns the accounts as it leaves them. */
function changeAccounts(
  db: Database,
  userId: string,
  change: (trx: Database, accounts: TradingAccount[]) => Promise<unknown>,
): Promise<TradingAccount[]> {
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, userId);
    await change(trx, await listAccounts(trx, userId));
    return listAccounts(trx, userId);
  });
}

/** An id that is already there is a repeat, and adds nothing. */
export function addAccount(
  db: Database,
  user_id: string,
  { id = randomUUID(), ...account }: Omit<TradingAccount, 'id'> & { id?: string | undefined },
): Promise<TradingAccount[]> {
  return changeAccounts(db, user_id, async (trx, accounts) => {
    if (accounts.some((held) => held.id === id)) return;
    if (accounts.length >= MAX_ACCOUNTS) {
      throw new ApiError('too_many_accounts', () => t('tooManyAccounts', { max: MAX_ACCOUNTS }));
    }
    const { last } = await trx
      .selectFrom('trading_accounts')
      .select(({ fn }) => fn.max<number | null>('position').as('last'))
      .where('user_id', '=', user_id)
      .executeTakeFirstOrThrow();
    await trx
      .insertInto('trading_accounts')
      .values({ ...account, id, user_id, position: (last ?? 0) + 1 })
      .execute();
  });
}

/** A new currency relabels the account's amounts. Nothing is converted. */
export function editAccount(
  db: Database,
  user_id: string,
  { id, ...account }: TradingAccount,
): Promise<TradingAccount[]> {
  return changeAccounts(db, user_id, async (trx) => {
    await holdAccount(trx, { user_id, account_id: id });
    await trx
      .updateTable('trading_accounts')
      .set(account)
      .where((row) => row.and({ user_id, id }))
      .execute();
  });
}

/** Removes an account that holds no day. One that is already gone is a repeat. */
export function removeAccount(
  db: Database,
  user_id: string,
  id: string,
): Promise<TradingAccount[]> {
  return changeAccounts(db, user_id, async (trx) => {
    if (id === FIRST_ACCOUNT_ID) throw new ApiError('account_in_use', () => t('firstAccountStays'));
    for (const [table, reason] of [
      ['days', 'accountHasDays'],
      ['loose_notes', 'accountHasNotes'],
    ] as const) {
      const held = await trx
        .selectFrom(table)
        .select('date')
        .where((row) => row.and({ user_id, account_id: id }))
        .limit(1)
        .executeTakeFirst();
      if (held) throw new ApiError('account_in_use', () => t(reason));
    }
    await trx
      .deleteFrom('trading_accounts')
      .where((row) => row.and({ user_id, id }))
      .execute();
  });
}
