/**
 * The operator's texts in other languages. Each is tied to the base text that it was written for,
 * and is shown only for that one: an old price or bank account must not live on in a translation.
 */
import { currentLocale, ENGLISH } from '@app/messages/locale';
import type { z } from 'zod';
import type { Database, Tables } from '../database/tables.ts';
import type { Wording } from '../runtime/wording.ts';

export const TEXT_KINDS = ['site', 'plan', 'page', 'announcement', 'method', 'tutorial'] as const;
export type TextKind = (typeof TEXT_KINDS)[number];

declare module '../database/tables.ts' {
  interface Tables {
    /** Every saving is kept: a purchase bears a plan's earlier name, and a member earlier Terms. */
    own_texts: {
      kind: TextKind;
      subject: string;
      field: string;
      language: string;
      /** Rises with each saving of a subject. A page's is the version of the page. */
      version: number;
      base: string;
      /** Empty once it has been removed. */
      text: string;
    };
  }
}

export type OwnTextRow = Tables['own_texts'];

/** One text that the operator can give in each language. */
export interface TextField {
  name: string;
  label: Wording;
  shape: 'line' | 'lines' | 'markdown';
  /** As it is stored. */
  base: string;
  /** What the base text's own editor accepts. */
  rule: z.ZodType<string, string>;
  /** The software's wording of it, for as long as the operator has not edited it. */
  builtIn?: Wording | undefined;
}

/** Something whose texts are translated together, such as a plan. */
export interface TextSubject {
  kind: TextKind;
  id: string;
  title: Wording;
  fields: TextField[];
  /** For a subject that numbers its own savings: makes the next one. */
  addVersion?(trx: Database, now: number): Promise<number>;
}

/** Oldest first. */
export function readOwnTextRows(
  db: Database,
  where: Partial<OwnTextRow> = {},
): Promise<OwnTextRow[]> {
  return db
    .selectFrom('own_texts')
    .selectAll()
    .where((row) => row.and(where))
    .orderBy('version')
    .orderBy('subject')
    .execute();
}

/** Undefined for a reader who has named no language, and so gets the texts as they are stored. */
export function statedLanguage(): string | undefined {
  const locale = currentLocale();
  return locale === ENGLISH ? undefined : locale.code;
}

/**
 * The current reader's version of a base text, if the operator wrote one. Call it in a `Wording`.
 * @param subject Left out for a copy of a text, such as the plan's name on a receipt.
 */
export type OwnText = (field: string, base: string, subject?: string) => string | undefined;

export function ownTextIn(rows: OwnTextRow[]): OwnText {
  return (field, base, subject) => {
    const language = statedLanguage();
    const found = rows.findLast(
      (row) =>
        row.language === language &&
        row.field === field &&
        row.base === base &&
        (subject === undefined || row.subject === subject),
    );
    return found?.text || undefined;
  };
}

export async function readOwnTexts(
  db: Database,
  where: Pick<OwnTextRow, 'kind'> & Partial<OwnTextRow>,
): Promise<OwnText> {
  return ownTextIn(await readOwnTextRows(db, where));
}
