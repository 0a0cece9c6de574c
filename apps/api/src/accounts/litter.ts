import { sql } from 'kysely';
import type { Litter } from '../platform/database/sweep.ts';
import { DAY } from '../platform/runtime/time.ts';

export const accountLitter = (now: number): Litter[] => [
  ['tokens', 'token_hash', sql`expires_at <= ${now}`],
  ['tickets', 'ticket_hash', sql`expires_at <= ${now}`],
  ['known_devices', 'user_id, device_hash', sql`expires_at <= ${now}`],
  ['codes', 'id', sql`expires_at <= ${now - DAY}`],
  [
    'sign_up_attempts',
    'id',
    sql`created_at <= ${now - 30 * DAY} and email not in (select email from codes)`,
  ],
];
