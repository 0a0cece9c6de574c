import { ENGLISH } from '@app/messages/locale';
import { sha256 } from '../../platform/runtime/digest.ts';
import { word, type Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { readLanguages } from '../../platform/site/languages.ts';
import {
  readOwnTextRows,
  TEXT_KINDS,
  type OwnTextRow,
  type TextField,
  type TextSubject,
} from '../../platform/site/own-texts.ts';
import { fromEach } from '../capabilities.ts';
import { STATUSES, type TranslatedField, type TranslatedSubject } from './schemas.ts';

export type Source = Pick<Services, 'db' | 'log' | 'now'>;

/** Everything that can be translated. A text that the operator left empty has nothing to say. */
export async function readSubjects(source: Source): Promise<TextSubject[]> {
  const subjects = (await fromEach((capability) => capability.texts?.(source))).flat();
  return TEXT_KINDS.flatMap((kind) => subjects.filter((each) => each.kind === kind)).map(
    (subject) => ({
      ...subject,
      fields: subject.fields.filter(({ base, builtIn }) => base !== '' || builtIn),
    }),
  );
}

/** A language, with all that the operator has saved in it. */
export interface Translating {
  language: string;
  /** Whether the base texts are written in it. */
  isWritten: boolean;
  rows: OwnTextRow[];
}

export async function readTranslating({ db }: Source, language: string): Promise<Translating> {
  return {
    language,
    isWritten: (await readLanguages(db)).written === language,
    rows: await readOwnTextRows(db, { language }),
  };
}

type Standing = Pick<TranslatedField, 'status' | 'text' | 'written_for'>;

export function standingOf(
  { kind, id }: TextSubject,
  { name, base, builtIn }: TextField,
  { isWritten, rows }: Translating,
): Standing {
  const savings = rows.filter(
    (row) => row.kind === kind && row.subject === id && row.field === name,
  );
  const saved = savings.findLast((row) => row.base === base) ?? savings.at(-1);
  if (!saved?.text) {
    const status = builtIn ? 'built_in' : isWritten ? 'original' : 'missing';
    return { status, text: '', written_for: null };
  }
  return saved.base === base
    ? { status: 'own', text: saved.text, written_for: null }
    : { status: 'outdated', text: saved.text, written_for: saved.base };
}

export function statusOf(subject: TextSubject, translating: Translating): Standing['status'] {
  const statuses = subject.fields.map((field) => standingOf(subject, field, translating).status);
  return STATUSES.find((status) => statuses.includes(status)) ?? 'original';
}

/** Of the base texts and of their translations: a form that saw other ones is stale. */
export function revisionOf(subject: TextSubject, translating: Translating): string {
  const seen = subject.fields.map((field) => [
    field.base,
    builtInOf(field, translating.language),
    standingOf(subject, field, translating).text,
  ]);
  return sha256(JSON.stringify(seen)).slice(0, 16);
}

export function builtInOf({ builtIn }: TextField, language: string): string | null {
  return builtIn ? word(builtIn, language) : null;
}

/** Only the titles and labels follow the operator's screen. */
export async function readTranslated(
  source: Source,
  language: string,
): Promise<Wording<TranslatedSubject[]>> {
  const subjects = await readSubjects(source);
  const translating = await readTranslating(source, language);
  return () =>
    subjects.map((subject) => ({
      kind: subject.kind,
      id: subject.id,
      title: subject.title(),
      status: statusOf(subject, translating),
      revision: revisionOf(subject, translating),
      fields: subject.fields.map((field) => ({
        name: field.name,
        label: field.label(),
        shape: field.shape,
        base: field.base || (builtInOf(field, ENGLISH.code) ?? ''),
        built_in: builtInOf(field, language),
        ...standingOf(subject, field, translating),
      })),
    }));
}
