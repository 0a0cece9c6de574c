import { formatDate } from '@app/tracker-kit';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import { utcDate } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import { t as claimsText } from './claims/messages.ts';
import { t } from './messages.ts';

const HEX_ID = /[\da-f]{64,}/;
const LONE_HEX_ID = /(?<![a-z\d])(?:0x)?([\da-f]{64})(?![a-z\d])/;

const RUN = /(?:0x)?([a-z\d]*)/g;
/** A base58 id is longer than the usual wallet address, which two payments may well share. */
const SHORTEST_ID = 43;
const WRAP = /(?<=[a-z\d]{16})\s+(?=[a-z\d]{16})/g;

const plain = (reference: string): string =>
  reference
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '');

/** Without its case, its spaces or anything invisible. */
export const squeezed = (reference: string): string => plain(reference).replace(/\s/g, '');

/** The transaction id in what was pasted, or else all of it but the punctuation around it. */
export function bareReference(reference: string): string {
  const text = plain(reference);
  const whole = squeezed(reference);
  const runs = [...text.replace(WRAP, '').matchAll(RUN)].map(([, run = '']) => run);
  const id =
    HEX_ID.exec(text)?.[0] ??
    LONE_HEX_ID.exec(whole)?.[1] ??
    runs.sort((a, b) => b.length - a.length).find((run) => run.length >= SHORTEST_ID);
  return id ?? (whole.replace(/^[\p{P}<`]*(0x)?|[\p{P}>`]+$/gu, '') || whole);
}

export const referenceHash = (reference: string): string => sha256(bareReference(reference));

interface Use {
  created_at: number;
  email: string;
  deleted_at: number | null;
}

/** The first key of this reference that was not taken back, and the use that holds it, if any. */
async function findUse(trx: Database, reference: string): Promise<{ key: string; use?: Use }> {
  const payments = trx
    .selectFrom('manual_payments')
    .innerJoin('users', 'users.id', 'manual_payments.user_id')
    .select(['is_taken_back', 'manual_payments.created_at', 'email', 'deleted_at']);
  const stem = `reference:${referenceHash(reference)}`;
  for (let number = 1; ; number += 1) {
    const key = `${stem}:${number}`;
    const earlier = await payments.where('grant_key', '=', key).executeTakeFirst();
    if (earlier?.is_taken_back) continue;
    const claimed = payments
      .innerJoin('claims', 'claims.grant_key', 'manual_payments.grant_key')
      .where((row) => row.and({ spelling_hash: sha256(squeezed(reference)), is_taken_back: 0 }));
    return { key, use: earlier ?? (await claimed.executeTakeFirst()) };
  }
}

/** Whether it has paid for a claim or a manual grant that was not taken back. */
export async function isReferenceSpent(trx: Database, reference: string): Promise<boolean> {
  return (await findUse(trx, reference)).use !== undefined;
}

export function referenceRefusal(message: Wording): ApiError {
  return new ApiError('reference_used', message, { errors: () => ({ reference: message() }) });
}

/**
 * The grant key for this use of a reference. Every earlier use must have been taken back, and no
 * claim may be waiting with it. The refusal is for the staff: it names the other user.
 */
export async function nextGrantKey(trx: Database, reference: string): Promise<string> {
  const { key, use } = await findUse(trx, reference);
  if (use) {
    throw referenceRefusal(() => {
      const date = formatDate(utcDate(use.created_at));
      return use.deleted_at === null
        ? t('referenceUsed', { date, email: use.email })
        : t('referenceUsedByDeleted', { date });
    });
  }
  const claimant = await trx
    .selectFrom('claims')
    .innerJoin('users', 'users.id', 'claims.user_id')
    .select('email')
    .where('claims.status', '=', 'waiting')
    .where((row) =>
      row.or({
        reference_hash: referenceHash(reference),
        spelling_hash: sha256(squeezed(reference)),
      }),
    )
    .executeTakeFirst();
  if (claimant) throw referenceRefusal(() => claimsText('referenceWaiting', claimant));
  return key;
}
