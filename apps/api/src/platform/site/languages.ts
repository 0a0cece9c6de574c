import { ENGLISH } from '@app/messages/locale';
import { z } from 'zod';
import type { Database } from '../database/tables.ts';
import { nameOf, type Label } from '../input/fields.ts';
import { t } from '../input/messages.ts';
import { knownLocales } from '../runtime/languages.ts';
import { readStoredSettings, storeSettings } from './site.ts';

/** Of every language that has a catalogue, English first. */
export const knownCodes = (): string[] => knownLocales().map(({ code }) => code);

export function languageCode(label: Label): z.ZodString {
  const refusal = {
    error: () => t('notOneOf', { label: nameOf(label), values: knownCodes().join(', ') }),
  };
  return z.string(refusal).refine((code) => knownCodes().includes(code), refusal);
}

export interface Languages {
  /** Never empty. */
  offered: string[];
  /** That of the posts in the signal channel. */
  channel: string;
  /** That in which the operator writes the base texts. */
  written: string;
}

/** A stored code whose catalogue has since been removed is passed over. */
export async function readLanguages(db: Database): Promise<Languages> {
  const stored = await readStoredSettings(db);
  const chosen = stored.get('languages')?.split('\n') ?? [];
  const known = knownCodes();
  const offered = known.filter((code) => chosen.includes(code));
  const one = (name: string): string =>
    known.find((code) => code === stored.get(name)) ?? ENGLISH.code;
  return {
    offered: offered.length > 0 ? offered : known,
    channel: one('channel_language'),
    written: one('written_language'),
  };
}

export function storeLanguages(trx: Database, languages: Languages): Promise<void> {
  const { offered, channel, written } = languages;
  // Stored as no choice, so that a language which an upgrade adds is offered too.
  const isAll = knownCodes().every((code) => offered.includes(code));
  return storeSettings(trx, {
    languages: isAll ? '' : offered.join('\n'),
    channel_language: channel,
    written_language: written,
  });
}
