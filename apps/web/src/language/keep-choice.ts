import { saveLanguage } from '../api/resources/language.ts';
import { keepUser } from '../session/session-store.ts';
import { storeInTab } from '../session/tab-stored.ts';
import { localeFor } from './choice.ts';

const YEAR_SECONDS = 365 * 86_400;

/** Tells the server which page to send. Written at every launch, since Safari keeps it for a week. */
export function writeCookie(language: string | null): void {
  document.cookie = `language=${language ?? ''}; path=/; max-age=${language ? YEAR_SECONDS : 0}; samesite=lax`;
}

/** With its region, so that mail writes numbers as the app does. */
export async function keepWithUser(token: string, language: string): Promise<void> {
  const { code, formats = code } = localeFor(language);
  keepUser(token, await saveLanguage(token, formats));
  storeInTab('chosenLanguage', null);
}
