import { parseCookie, stringifySetCookie } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Database } from '../platform/database/tables.ts';
import { sha256 } from '../platform/runtime/digest.ts';
import type { Language } from '../platform/runtime/languages.ts';
import { DAY, SECOND } from '../platform/runtime/time.ts';
import type { Services } from '../platform/services.ts';
import { newSecret } from './tickets.ts';

const COOKIE = 'device';
const MEMORY = 365 * DAY;
/** Each has its own allowance of wrong passwords, so their number is bounded. */
const MAX_DEVICES = 10;

/** Who is knocking, as far as a request tells. */
export interface Visitor {
  /** The network address that limits count against, or null when they are off. */
  client: string | null;
  /** The browser's device cookie, or the one that it is about to get. It signs nobody in. */
  device: string;
  userAgent: string;
  origin: string | undefined;
  language: Language;
}

export function visitorOf({
  headers,
  client,
  language,
}: Pick<FastifyRequest, 'headers' | 'client' | 'language'>): Visitor {
  const sent = parseCookie(headers.cookie ?? '')[COOKIE] ?? '';
  return {
    client,
    device: /^[\w-]{43}$/.test(sent) ? sent : newSecret(),
    userAgent: (headers['user-agent'] ?? '').slice(0, 400),
    origin: headers.origin,
    language,
  };
}

export function setDeviceCookie(services: Services, reply: FastifyReply, visitor: Visitor): void {
  const cookie = stringifySetCookie(COOKIE, visitor.device, {
    path: '/api/auth',
    maxAge: MEMORY / SECOND,
    httpOnly: true,
    sameSite: 'strict',
    secure: services.publicUrl().startsWith('https:'),
  });
  reply.header('set-cookie', cookie);
}

/** Whether this user has signed in from this browser before. */
export async function isKnownDevice(
  db: Database,
  email: string,
  { device }: Visitor,
  now: number,
): Promise<boolean> {
  const known = await db
    .selectFrom('known_devices')
    .innerJoin('users', 'users.id', 'known_devices.user_id')
    .select('user_id')
    .where('email', '=', email)
    .where('device_hash', '=', sha256(device))
    .where('known_devices.expires_at', '>', now)
    .executeTakeFirst();
  return known !== undefined;
}

/** Call it with the user locked. */
export async function rememberDevice(
  trx: Database,
  user_id: string,
  { device }: Visitor,
  now: number,
): Promise<void> {
  const [device_hash, expires_at] = [sha256(device), now + MEMORY];
  const latestOthers = trx
    .selectFrom('known_devices')
    .select('device_hash')
    .where('user_id', '=', user_id)
    .where('device_hash', '!=', device_hash)
    .orderBy('expires_at', 'desc')
    .limit(MAX_DEVICES - 1);
  await trx
    .deleteFrom('known_devices')
    .where('user_id', '=', user_id)
    .where('device_hash', 'not in', latestOthers)
    .execute();
  await trx.insertInto('known_devices').values({ user_id, device_hash, expires_at }).execute();
}
