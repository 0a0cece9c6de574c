import { formatDate } from '@app/tracker-kit';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import { utcDate } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import { t } from './messages.ts';

const HEX_ID = /[\da-f]{64,}/;
const LONE_HEX_ID = /(?<![a-z\d])(?:0x)?([\da-f]{64})(?![a-z\d])/;

const RUN = /(?:0x)?([a-z\d]*)/g;
/** A base58 id is longer than the usual wallet address, which two payments may well share. */
const SHORTEST_ID = 43;
const WRAP = /(?<=[a-z\d]{16})\s+(?=[a-z\d]{16})/g;

/** The transaction id in what was pasted, or else all of it but the punctuation around it. */
export function bareReference(reference: string): string {
  const text = reference
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '');
  const squeezed = text.replace(/\s/g, '');
  const runs = [...text.replace(WRAP, '').matchAll(RUN)].map(([, run = '']) => run);
  const id =
    HEX_ID.exec(text)?.[0] ??
    LONE_HEX_ID.exec(squeezed)?.[1] ??
    runs.sort((a, b) => b.length - a.length).find((run) => run.length >= SHORTEST_ID);
  return id ?? (squeezed.replace(/^[\p{P}<`]*(0x)?|[\p{P}>`]+$/gu, '') || squeezed);
}

/** The grant key for this use of a reference. Every earlier use must have been taken back. */
export async function nextGrantKey(trx: Database, reference: string): Promise<string> {
  const stem = `reference:${sha256(bareReference(reference))}`;
  for (let use = 1; ; use += 1) {
    const key = `${stem}:${use}`;
    const earlier = await trx
      .selectFrom('manual_payments')
      .innerJoin('users', 'users.id', 'manual_payments.user_id')
      .select(['is_taken_back', 'manual_payments.created_at', 'email', 'deleted_at'])
      .where('grant_key', '=', key)
      .executeTakeFirst();
    if (!earlier) return key;
    if (earlier.is_taken_back) continue;
    const message: Wording = () => {
      const date = formatDate(utcDate(earlier.created_at));
      return earlier.deleted_at === null
        ? t('referenceUsed', { date, email: earlier.email })
        : t('referenceUsedByDeleted', { date });
    };
    throw new ApiError('reference_used', message, { errors: () => ({ reference: message() }) });
  }
}
