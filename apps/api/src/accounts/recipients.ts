import type { Config } from '../platform/config/config.ts';
import type { Database } from '../platform/database/tables.ts';
import type { Letter } from '../platform/outbox/outbox.ts';
import type { Language } from '../platform/runtime/languages.ts';
import { findUser, type UserRow } from './users.ts';

export type Recipient = Pick<Letter, 'to' | 'language'>;

/** @param asked The language of their own request, if one caused the mail. Their choice comes first. */
export function recipientOf(
  { email, language }: Pick<UserRow, 'email' | 'language'>,
  asked: Language = null,
): Recipient {
  return { to: email, language: language ?? asked };
}

/** A support address often has no account, and is then read by the site's owners. */
export async function staffRecipient(db: Database, config: Config, to: string): Promise<Recipient> {
  for (const email of [to, ...config.ADMIN_EMAILS]) {
    const language = (await findUser(db, email))?.language;
    if (language) return { to, language };
  }
  return { to, language: null };
}
