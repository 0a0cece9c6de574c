import { existsSync } from 'node:fs';
import { issuePasswordLink } from '../accounts/password-links.ts';
import { unlockAccount } from '../accounts/second-factor/lost-factor.ts';
import { findUser } from '../accounts/users.ts';
import { applyChange } from '../platform/audit/audit.ts';
import type { Config } from '../platform/config/config.ts';
import { publicUrlOf } from '../platform/config/public-url.ts';
import { openDatabase } from '../platform/database/open-database.ts';
import { sqliteFileIn } from '../platform/database/storage.ts';
import { logToStderr as log } from '../platform/runtime/log.ts';
import { HOUR } from '../platform/runtime/time.ts';

/** Lets someone back in who has lost their second factor, their password or their mailbox. */
export async function unlock(config: Config, typed: string): Promise<string> {
  const email = typed.trim().toLowerCase();
  const file = sqliteFileIn(config.DATA_DIR);
  if (!config.DATABASE_URL && !existsSync(file)) {
    throw new Error(`There is no database at ${file}. Check DATA_DIR.`);
  }
  const db = await openDatabase(config, log);
  try {
    const user = await findUser(db, email);
    if (!user) throw new Error(`No account has the address ${email}.`);
    if (user.banned_at !== null)
      throw new Error(`${email} is banned. Lift the ban in the console.`);
    const now = Date.now;
    await applyChange({ db, now }, user.id, unlockAccount({ log, now }, email));
    const publicUrl = publicUrlOf(config, config.PORT);
    const link = await issuePasswordLink(db, { email, publicUrl, now: now(), lifetime: HOUR });
    return [
      `Unlocked ${email}. It has no second factor now, and is signed out everywhere.`,
      'Its password still works. If that is lost too, this link sets a new one, once, for an hour:',
      link,
    ].join('\n');
  } finally {
    await db.destroy();
  }
}
