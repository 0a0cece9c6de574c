import { requireUser, setLanguage } from '../src/accounts/users.ts';
import type { Database } from '../src/platform/database/tables.ts';

/** Two of the example traders, each with a plan. */
export const DEMO_READERS = [
  { email: 'trader04@example.com', language: 'pt-BR', about: 'a member who reads Portuguese' },
  { email: 'trader09@example.com', language: 'es', about: 'a member who reads Spanish' },
];

export async function seedLanguages(db: Database): Promise<void> {
  for (const { email, language } of DEMO_READERS) {
    await setLanguage(db, (await requireUser(db, email)).id, language);
  }
}
