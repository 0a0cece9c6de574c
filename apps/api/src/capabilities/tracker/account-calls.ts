import { ACCOUNT_KINDS, MAX_ACCOUNT_NAME_LENGTH, type TradingAccount } from '@app/tracker-kit';
import { z } from 'zod';
import { call, type Calls } from '../../platform/http/calls.ts';
import { ok, successReply } from '../../platform/http/replies.ts';
import { oneLine, oneOf, text } from '../../platform/input/fields.ts';
import type { Word } from '../../platform/runtime/wording.ts';
import { t } from './messages.ts';
import {
  addAccount,
  asStored,
  editAccount,
  inReadersWords,
  listAccounts,
  removeAccount,
} from './trading-accounts.ts';

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

const account = z.object({
  id: text('id', 64),
  name: oneLine(text(() => t('nameLabel'), MAX_ACCOUNT_NAME_LENGTH)),
  currency: text(() => t('currencyLabel'), 40)
    .toUpperCase()
    .refine((code) => CURRENCIES.has(code), { error: () => t('notCurrency') }),
  kind: oneOf('kind', ACCOUNT_KINDS),
});

const listed = z.object({
  id: z.string(),
  name: z.string(),
  currency: z.string(),
  kind: z.enum(ACCOUNT_KINDS),
}) satisfies z.ZodType<TradingAccount>;

const ofAccounts = {
  access: 'member',
  takesTurns: true,
  reply: successReply(z.array(listed)),
} as const;

const shown = (word: Word, accounts: TradingAccount[]): TradingAccount[] =>
  word(() => accounts.map(inReadersWords));

/** Each answers with all of the caller's trading accounts, the first one first. */
export const accountCalls = {
  'GET /tracker/accounts': call({
    ...ofAccounts,
    summary: 'The trading accounts',
    handle: async ({ caller, word }, { db }) =>
      ok(() => t('accounts'), shown(word, await listAccounts(db, caller.id))),
  }),

  'POST /tracker/accounts': call({
    ...ofAccounts,
    summary: "Add a trading account. With the client's own id, a repeat adds nothing",
    body: account.partial({ id: true }),
    handle: async ({ caller, body, word }, { db }) =>
      ok(() => t('accountAdded'), shown(word, await addAccount(db, caller.id, body))),
  }),

  'PUT /tracker/accounts': call({
    ...ofAccounts,
    summary: "Change a trading account's name, currency or kind",
    body: account,
    handle: async ({ caller, body, word }, { db }) =>
      ok(
        () => t('accountSaved'),
        shown(word, await editAccount(db, caller.id, asStored(body, word))),
      ),
  }),

  'DELETE /tracker/accounts': call({
    ...ofAccounts,
    summary: 'Remove a trading account that has no days',
    body: account.pick({ id: true }),
    handle: async ({ caller, body, word }, { db }) =>
      ok(() => t('accountRemoved'), shown(word, await removeAccount(db, caller.id, body.id))),
  }),
} satisfies Calls;
