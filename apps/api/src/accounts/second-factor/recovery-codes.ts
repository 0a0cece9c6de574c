import { randomInt } from 'node:crypto';
import { cleanCode } from '@app/tracker-kit';
import type { Database } from '../../platform/database/tables.ts';
import { sha256 } from '../../platform/runtime/digest.ts';

const COUNT = 10;
/** Crockford's, which leaves out the letters that are taken for digits. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

const random = (length: number): string =>
  Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');

/** 120 bits: too many to guess, or to find from a stolen hash. */
const newCode = (): string => [6, 6, 6, 6].map(random).join('-');

function hashOf(typed: string): string {
  return sha256(cleanCode(typed).toLowerCase().replaceAll('o', '0').replace(/[il]/g, '1'));
}

export async function replaceRecoveryCodes(trx: Database, user_id: string): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, newCode);
  await trx.deleteFrom('recovery_codes').where('user_id', '=', user_id).execute();
  await trx
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ user_id, code_hash: hashOf(code) })))
    .execute();
  return codes;
}

export async function spendRecoveryCode(
  trx: Database,
  userId: string,
  typed: string,
): Promise<boolean> {
  const spent = await trx
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('code_hash', '=', hashOf(typed))
    .returning('user_id')
    .executeTakeFirst();
  return spent !== undefined;
}

export async function countRecoveryCodes(db: Database, userId: string): Promise<number> {
  const codes = db.selectFrom('recovery_codes').select('user_id').where('user_id', '=', userId);
  return (await codes.execute()).length;
}
