import type { z } from 'zod';
import { differences, type Change } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import {
  knownCodes,
  readLanguages,
  storeLanguages,
  type Languages,
} from '../../platform/site/languages.ts';
import { TEXT_KINDS } from '../../platform/site/own-texts.ts';
import { t } from './messages.ts';
import type { AdminLanguages, languagesRequest } from './schemas.ts';
import { readSubjects, readTranslating, statusOf, type Source } from './subjects.ts';

const revisionOf = ({ offered, channel, written }: Languages): string =>
  sha256(JSON.stringify([offered, channel, written])).slice(0, 16);

export async function readAdminLanguages(source: Source): Promise<AdminLanguages> {
  const languages = await readLanguages(source.db);
  const subjects = await readSubjects(source);
  const gaps: AdminLanguages['gaps'] = [];
  for (const language of languages.offered) {
    const translating = await readTranslating(source, language);
    for (const kind of TEXT_KINDS) {
      const statuses = subjects
        .filter((subject) => subject.kind === kind)
        .map((subject) => statusOf(subject, translating));
      const missing = statuses.filter((status) => status === 'missing').length;
      const outdated = statuses.filter((status) => status === 'outdated').length;
      if (missing + outdated > 0) gaps.push({ language, kind, missing, outdated });
    }
  }
  return { ...languages, available: knownCodes(), revision: revisionOf(languages), gaps };
}

const described = ({ offered, channel, written }: Languages): Record<string, string> => ({
  [t('auditOffered')]: offered.join(', '),
  [t('auditChannel')]: channel,
  [t('auditWritten')]: written,
});

export function chooseLanguages({
  revision,
  ...chosen
}: z.output<typeof languagesRequest>): Change {
  return async (trx) => {
    const stored = await readLanguages(trx);
    const changes = differences(described(stored), described(chosen)).join('; ');
    // Before the revision, so that a save whose reply was lost can be repeated.
    if (!changes) return null;
    if (revision !== undefined && revision !== revisionOf(stored)) {
      throw new ApiError('stale_revision', () => t('languagesChanged'));
    }
    await storeLanguages(trx, chosen);
    return { area: 'content', summary: t('changedLanguages', { changes }) };
  };
}
