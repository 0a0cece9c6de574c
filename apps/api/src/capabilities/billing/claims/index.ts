import { sql } from 'kysely';
import type { Capability } from '../../capability.ts';
import { claimCalls } from './calls.ts';
import { methodSubjects } from './method-texts.ts';
import { countWaiting } from './queue.ts';
import { claimFigures } from './schemas.ts';
import { eraseClaims, readClaimsRecord, scrubClaims } from './user-data.ts';

/** Payments made outside Stripe, which a buyer reports and the staff check. */
export const claims = {
  calls: claimCalls,
  litter: (now) => [['quotes', 'id', sql`expires_at <= ${now}`]],
  record: readClaimsRecord,
  erase: eraseClaims,
  eraseFormerEmail: scrubClaims,
  texts: methodSubjects,
  figures: {
    schema: claimFigures,
    read: async (db) => ({ waiting_claims: await countWaiting(db) }),
  },
} satisfies Capability;
