import { randomInt, randomUUID } from 'node:crypto';
import type { Database, Tables } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import { queueMail, type Letter } from '../platform/outbox/outbox.ts';
import { sha256 } from '../platform/runtime/digest.ts';
import { MINUTE } from '../platform/runtime/time.ts';
import type { Services } from '../platform/services.ts';
import { readSite } from '../platform/site/site.ts';
import { countHit, forgiveHit, type Counter } from '../platform/throttle/throttle.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';

const LIFETIME_MINUTES = 10;
const MAX_TRIES = 5;

type CodeRow = Tables['codes'];
type CodeOwner = Pick<CodeRow, 'email' | 'purpose' | 'attempt_id'>;

/** It holds nothing the requester typed: anyone can have it sent to any address. */
function codeMail(site: string, { email, purpose }: CodeOwner, code: string): Letter {
  return {
    to: email,
    subject: () => t('codeSubject', { purpose, code, site }),
    text: () => t('codeText', { purpose, code, minutes: LIFETIME_MINUTES }),
  };
}

/**
 * Mails a new code, which replaces the owner's last one. `alongside` runs in the same transaction,
 * so nothing of a throttled request is kept.
 */
export async function sendCode(
  services: Services,
  owner: CodeOwner,
  client: string | null,
  alongside?: (trx: Database) => Promise<unknown>,
): Promise<void> {
  const { email, purpose, attempt_id } = owner;
  const { name } = await readSite(services);
  const now = services.now();
  const id = randomUUID();
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const expires_at = now + LIFETIME_MINUTES * MINUTE;

  await services.db.transaction().execute(async (trx) => {
    await countHit(
      trx,
      now,
      [LIMITS.codesPerDay, `${purpose}:${email}`],
      [LIMITS.codePause, `${purpose}:${email}`],
      [LIMITS.codesByIp, client],
    );
    await alongside?.(trx);
    await trx
      .deleteFrom('codes')
      .where('email', '=', email)
      .where('purpose', '=', purpose)
      .where('attempt_id', attempt_id === null ? 'is' : '=', attempt_id)
      .execute();
    await trx
      .insertInto('codes')
      .values({ id, ...owner, code_hash: sha256(id + code), tries: 0, expires_at })
      .execute();
    await queueMail(trx, codeMail(name, owner, code), now, expires_at);
  });
  void services.jobs.outbox.run();
}

export function expiredCode(): ApiError {
  return new ApiError('otp_expired', () => t('otpExpired'));
}

/**
 * Uses up a code, and runs `onAccepted` in the same transaction. A null `attempt_id` tries the
 * codes of every attempt.
 */
export async function redeemCode(
  { db, now: clock }: Services,
  { email, purpose, attempt_id, otp }: CodeOwner & { otp: string },
  client: string | null,
  onAccepted: (trx: Database, code: CodeRow) => Promise<void>,
): Promise<void> {
  const now = clock();
  const counters: Counter[] = [
    [LIMITS.wrongCode, email],
    [LIMITS.wrongCodeByIp, client],
  ];
  const isLive = (code: CodeRow): boolean => code.expires_at > now && code.tries < MAX_TRIES;

  // A refusal is returned rather than thrown, because the wrong try has to be committed.
  const refusal = await db.transaction().execute(async (trx) => {
    await countHit(trx, now, ...counters);
    const codes = await trx
      .selectFrom('codes')
      .selectAll()
      .where('email', '=', email)
      .where('purpose', '=', purpose)
      .$if(attempt_id !== null, (query) => query.where('attempt_id', '=', attempt_id))
      .execute();
    const match = codes.find((code) => code.code_hash === sha256(code.id + otp));
    if (match && isLive(match)) {
      await forgiveHit(trx, ...counters);
      await trx.deleteFrom('codes').where('id', '=', match.id).execute();
      await onAccepted(trx, match);
      return null;
    }

    const live = codes.filter(isLive).map((code) => code.id);
    if (match || live.length === 0) return expiredCode();
    await trx
      .updateTable('codes')
      .set((row) => ({ tries: row('tries', '+', 1) }))
      .where('id', 'in', live)
      .execute();
    return new ApiError('otp_invalid', () => t('otpInvalid'));
  });
  if (refusal) throw refusal;
}
