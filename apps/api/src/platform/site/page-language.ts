import type { IncomingHttpHeaders } from 'node:http';
import { ENGLISH, type Locale } from '@app/messages/locale';
import { matchLocale } from '@app/messages/match-locale';
import { parseCookie } from 'cookie';

/** More than any browser sends. */
const MAX_TAGS = 20;

/** The tags of an `Accept-Language`, best first. */
function acceptedTags(header = ''): string[] {
  return header
    .split(',', MAX_TAGS)
    .map((part) => part.split(/;\s*q=/i))
    .map(([tag = '', weight = '1']) => ({ tag, weight: Number(weight) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}

/** The reader's choice, else the browser's language, else the first on offer. Only for the app's page. */
export function pageLanguage(headers: IncomingHttpHeaders, offered: readonly Locale[]): string {
  const chosen = parseCookie(headers.cookie ?? '').language ?? '';
  const tags = [chosen, ...acceptedTags(headers['accept-language'])];
  return (matchLocale(tags, offered) ?? offered[0] ?? ENGLISH).code;
}
