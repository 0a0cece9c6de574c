import type { Config } from '../config/config.ts';
import { sha256 } from '../runtime/digest.ts';
import { reasonOf, type Log } from '../runtime/log.ts';
import { MINUTE } from '../runtime/time.ts';
import type { Database, Tables } from './tables.ts';

/** The settings that each service's answer depends on. */
const SETTINGS = {
  mail: ['SMTP_URL', 'MAIL_FROM'],
  stripe: ['STRIPE_SECRET_KEY', 'STRIPE_API_URL'],
} as const satisfies Record<string, (keyof Config)[]>;

export type Watched = keyof typeof SETTINGS;
export type Answer = Pick<Tables['service_answers'], 'answered_at' | 'fault'>;

/** `fault` is null when the service worked. It never rejects. Call it outside any transaction. */
export type NoteAnswer = (service: Watched, fault: string | null) => Promise<void>;

interface Keeper {
  config: Config;
  db: Database;
  now: () => number;
  log: Log;
}

const hashOf = (config: Config, service: Watched): string =>
  sha256(JSON.stringify(SETTINGS[service].map((name) => config[name])));

/** Keeps a service's last real answer, for the checklist of every instance. */
export async function noteAnswer(
  { config, db, now, log }: Keeper,
  service: Watched,
  fault: string | null,
): Promise<void> {
  const answer = { settings_hash: hashOf(config, service), answered_at: now(), fault };
  try {
    const last = await lastAnswer({ config, db }, service);
    // A run of like answers costs one write a minute.
    if (last?.fault === fault && last.answered_at > answer.answered_at - MINUTE) return;
    await db
      .insertInto('service_answers')
      .values({ service, ...answer })
      .onConflict((conflict) => conflict.column('service').doUpdateSet(answer))
      .execute();
  } catch (error) {
    log('An answer could not be kept for the checklist', { service, reason: reasonOf(error) });
  }
}

/** Undefined when the service has not been tried with today's settings. */
export function lastAnswer(
  { config, db }: Pick<Keeper, 'config' | 'db'>,
  service: Watched,
): Promise<Answer | undefined> {
  return db
    .selectFrom('service_answers')
    .select(['answered_at', 'fault'])
    .where('service', '=', service)
    .where('settings_hash', '=', hashOf(config, service))
    .executeTakeFirst();
}
