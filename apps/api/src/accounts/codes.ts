import { randomInt, randomUUID } from 'node:crypto';
import type { Database, Tables } from '../platform/database/tables.ts';
import { ApiError } from '../platform/http/api-error.ts';
import { queueMail } from '../platform/outbox/outbox.ts';
import { sha256 } from '../platform/runtime/digest.ts';
import { DAY, HOUR, MINUTE } from '../platform/runtime/time.ts';
import type { Services } from '../platform/services.ts';
import { readSite } from '../platform/site/site.ts';
import {
  countHit,
  forgiveHit,
  lockedFor,
  tooMany,
  type Counter,
} from '../platform/throttle/throttle.ts';
import { LIMITS } from './limits.ts';
import { t } from './messages.ts';
import { issuePasswordLink } from './password-links.ts';
import type { Visitor } from './visitor.ts';

const LIFETIME_MINUTES = 10;
const LIFETIME = LIFETIME_MINUTES * MINUTE;
const MAX_TRIES = 5;

type CodeRow = Tables['codes'];
type CodeOwner = Pick<CodeRow, 'email' | 'purpose' | 'attempt_id'>;

/** How long this address must wait before a code can be tried, after too many wrong ones. */
export function codeLock({ db, now }: Services, email: string): Promise<number> {
  return lockedFor(db, now(), LIMITS.wrongCode, email);
}

/** The link of the day's last mail lasts until another can be asked for, whoever used up the rest. */
async function resetLink(
  trx: Database,
  { publicUrl }: Services,
  email: string,
  now: number,
): Promise<{ link: string; hours: number }> {
  const isLast = (await lockedFor(trx, now, LIMITS.codesPerDay, `reset:${email}`)) > 0;
  const lifetime = isLast ? DAY : HOUR;
  const link = await issuePasswordLink(trx, { email, publicUrl: publicUrl(), now, lifetime });
  return { link, hours: lifetime / HOUR };
}

/**
 * Mails a new code, which replaces the owner's last one. `alongside` runs in the same transaction,
 * so nothing of a throttled request is kept. The mail holds nothing that the requester typed,
 * because anyone can have it sent to any address.
 */
export async function sendCode(
  services: Services,
  owner: CodeOwner,
  { client, language }: Pick<Visitor, 'client' | 'language'>,
  alongside?: (trx: Database) => Promise<unknown>,
): Promise<void> {
  const { email, purpose, attempt_id } = owner;
  const { name: site } = await readSite(services);
  const lock = await codeLock(services, email);
  // A reset mail goes all the same, for the sake of its link.
  if (lock >= LIFETIME && purpose !== 'reset') throw tooMany(LIMITS.wrongCode, lock);
  const now = services.now();
  const id = randomUUID();
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  // Its minutes count from when it can be tried.
  const expires_at = now + lock + LIFETIME;
  const values = { purpose, code, minutes: LIFETIME_MINUTES, wait: Math.ceil(lock / MINUTE) };

  await services.db.transaction().execute(async (trx) => {
    await countHit(
      trx,
      now,
      [purpose === 'reset' ? LIMITS.resetsPerDay : LIMITS.codesPerDay, `${purpose}:${email}`],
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
    const link = purpose === 'reset' ? await resetLink(trx, services, email, now) : null;
    const letter = {
      to: email,
      language,
      subject: () => t('codeSubject', { purpose, code, site }),
      text: () => (link ? t('resetText', { ...values, ...link }) : t('codeText', values)),
    };
    await queueMail(trx, letter, now, expires_at);
  });
  void services.jobs.outbox.run();
}

export function expiredCode(): ApiError {
  return new ApiError('otp_expired', () => t('otpExpired'));
}

export function alreadyReset(): ApiError {
  return new ApiError('already_confirmed', () => t('alreadyReset'));
}

/**
 * Uses up a code, and runs `onAccepted` in the same transaction. A null `attempt_id` tries the
 * codes of every attempt.
 */
export async function redeemCode<Result>(
  { db, now: clock }: Services,
  { email, purpose, attempt_id, otp }: CodeOwner & { otp: string },
  client: string | null,
  onAccepted: (trx: Database, code: CodeRow) => Promise<Result>,
): Promise<Result> {
  const now = clock();
  const counters: Counter[] = [
    [purpose === 'reset' ? LIMITS.wrongResetCode : LIMITS.wrongCode, email],
    [LIMITS.wrongCodeByIp, client],
  ];
  const isLive = (code: CodeRow): boolean =>
    code.purpose === purpose && code.expires_at > now && code.tries < MAX_TRIES;

  // A refusal is returned rather than thrown, because the wrong try has to be committed.
  const outcome = await db.transaction().execute(async (trx) => {
    await countHit(trx, now, ...counters);
    const codes = await trx
      .selectFrom('codes')
      .selectAll()
      .where('email', '=', email)
      .where('purpose', 'in', purpose === 'reset' ? [purpose, 'used_reset'] : [purpose])
      .$if(attempt_id !== null, (query) => query.where('attempt_id', '=', attempt_id))
      .execute();
    const match = codes.find((code) => code.code_hash === sha256(code.id + otp));
    if (match?.purpose === 'used_reset') throw alreadyReset();
    if (match && isLive(match)) {
      await forgiveHit(trx, ...counters);
      const result = await onAccepted(trx, match);
      await trx.deleteFrom('codes').where('id', '=', match.id).execute();
      if (purpose === 'reset') {
        await trx
          .insertInto('codes')
          .values({ ...match, purpose: 'used_reset' })
          .execute();
      }
      return { result };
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
  if (outcome instanceof ApiError) throw outcome;
  return outcome.result;
}
