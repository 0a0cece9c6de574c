import type { z } from 'zod';
import { differences, type Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import type { TextField, TextSubject } from '../../platform/site/own-texts.ts';
import { t } from './messages.ts';
import type { textsRequest } from './schemas.ts';
import {
  builtInOf,
  readSubjects,
  readTranslating,
  revisionOf,
  standingOf,
  type Source,
} from './subjects.ts';

type Request = z.output<typeof textsRequest>;

/** What to store. The software's own translation is not stored, so that it follows upgrades. */
function checked(field: TextField, typed: string, language: string): string {
  if (typed.trim() === '') return '';
  const { name, rule } = field;
  const { data } = rule.safeParse(typed);
  if (data === undefined) {
    // Checked again, since a rule words its objection as it runs.
    throw invalid(() => ({ [name]: rule.safeParse(typed).error?.issues[0]?.message ?? '' }));
  }
  return data === builtInOf(field, language) ? '' : data;
}

async function nextVersion(trx: Database, { kind, id }: TextSubject): Promise<number> {
  const { last } = await trx
    .selectFrom('own_texts')
    .select(trx.fn.max<number | null>('version').as('last'))
    .where((row) => row.and({ kind, subject: id }))
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

/** Saving an outdated text as it is says that it still holds. */
export function saveTexts(source: Source, request: Request): Change {
  const { kind, id, language, texts, revision } = request;
  return async (trx, now) => {
    const within = { ...source, db: trx };
    const subjects = await readSubjects(within);
    const subject = subjects.find((each) => each.kind === kind && each.id === id);
    if (!subject) throw new ApiError('not_found', () => t('subjectGone'));
    const translating = await readTranslating(within, language);
    const isStale = revision !== undefined && revision !== revisionOf(subject, translating);
    const stale = (): ApiError => new ApiError('stale_revision', () => t('textsChanged'));

    const edits = Object.entries(texts).flatMap(([name, typed]) => {
      const field = subject.fields.find((each) => each.name === name);
      if (!field && isStale) throw stale();
      if (!field) throw invalid(() => ({ texts: t('unknownField', { field: name.slice(0, 40) }) }));
      const was = standingOf(subject, field, translating);
      const text = checked(field, typed, language);
      return text === was.text && was.status !== 'outdated' ? [] : { field, text, was: was.text };
    });
    // Before the revision, so that a save whose reply was lost can be repeated.
    if (edits.length === 0) return null;
    if (isStale) throw stale();

    const version = await (subject.addVersion?.(trx, now) ?? nextVersion(trx, subject));
    const saving = { kind, subject: id, language, version };
    await trx
      .insertInto('own_texts')
      .values(
        edits.map(({ field, text }) => ({ ...saving, field: field.name, base: field.base, text })),
      )
      .execute();

    const about = { language, title: subject.title() };
    if (subject.addVersion) {
      const isRemoved = edits.every(({ text }) => text === '');
      const summary = t(isRemoved ? 'removedVersion' : 'savedVersion', { ...about, version });
      return { area: 'content', summary };
    }
    const changes = edits.map(({ field, text, was }) => {
      const label = field.label();
      const [from, to] = [was.replaceAll('\n', '; '), text.replaceAll('\n', '; ')];
      return differences({ [label]: from }, { [label]: to })[0] ?? t('confirmed', { label });
    });
    return {
      area: 'content',
      summary: t('changedTexts', { ...about, changes: changes.join('; ') }),
    };
  };
}
