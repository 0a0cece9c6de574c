import { currentLocale } from '@app/messages/locale';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { fetchMe } from '../api/resources/me.ts';
import { useSite } from '../api/resources/site.ts';
import { keepUser, storedSession } from '../session/session-store.ts';
import { isKept, store, stored, useStored } from '../session/stored.ts';
import { storedInTab, storeInTab } from '../session/tab-stored.ts';
import { isUntouched } from './activity.ts';
import { offeredLocales, wantedLanguage } from './choice.ts';
import { fetchLanguage } from './fetch-language.ts';
import { keepWithUser, writeCookie } from './keep-choice.ts';

/** Runs now and whenever the network returns. A failure waits for that. */
function keepTrying(work: () => Promise<void>): () => void {
  const attempt = (): void => void work().catch(() => undefined);
  attempt();
  addEventListener('online', attempt);
  return () => removeEventListener('online', attempt);
}

/** The user's language becomes the device's, unless they have none or chose one just before signing in. */
async function agreeWithUser(): Promise<void> {
  const session = storedSession();
  if (!session) return;
  const { token, user } = session;
  const chosen = storedInTab<{ language: string }>('chosenLanguage');
  if (chosen) return keepWithUser(token, chosen.language);
  if (user.language && user.language !== stored('language')) store('language', user.language);
  if (user.language !== null) return;
  // The kept user may be older than a choice on another device.
  const fresh = await fetchMe(token);
  if (fresh.language) keepUser(token, fresh);
  else await keepWithUser(token, wantedLanguage());
}

/** Never under someone's hands: a page that is in use follows when they leave it for another. */
async function follow(language: string): Promise<void> {
  if (language === currentLocale().code) return storeInTab('followedLanguage', null);
  // One reload, so that a language that will not load cannot start a loop of them.
  const isTried = storedInTab<{ language: string }>('followedLanguage')?.language === language;
  if (isTried || !isKept('languages') || !isUntouched()) return;
  if (!(await fetchLanguage(language)) || !isUntouched()) return;
  storeInTab('followedLanguage', { language });
  location.reload();
}

/** Follows a choice made in another tab or on another device, and a change in what the operator offers. */
export function LanguageFollower(): null {
  const { pathname } = useLocation();
  const choice = useStored('language');
  useStored('user');
  const session = storedSession();
  const offered = useSite().site?.languages;
  const wanted = offered && wantedLanguage(offeredLocales(offered));

  useEffect(() => writeCookie(choice), [choice]);
  useEffect(() => offered && store('languages', offered.join(' ')), [offered]);
  useEffect(() => keepTrying(agreeWithUser), [session?.token, session?.user.language]);
  useEffect(() => (wanted ? keepTrying(() => follow(wanted)) : undefined), [wanted, pathname]);
  return null;
}
