import { ENGLISH, type Locale } from '@app/messages/locale';
import { TRANSLATIONS } from '@app/messages/translations';
import type { Database } from '../database/tables.ts';
import { readStoredSettings } from './site.ts';

const CATALOGUED: readonly Locale[] = [ENGLISH, ...TRANSLATIONS];

/** Every language that has a catalogue, English first. */
export const LANGUAGES: readonly string[] = CATALOGUED.map(({ code }) => code);

export interface Languages {
  /** Never empty. */
  offered: string[];
  /** That of the posts in the signal channel. */
  channel: string;
}

/** A stored code whose catalogue has since been removed is passed over. */
export async function readLanguages(db: Database): Promise<Languages> {
  const stored = await readStoredSettings(db);
  const chosen = stored.get('languages')?.split('\n') ?? [];
  const offered = LANGUAGES.filter((code) => chosen.includes(code));
  return {
    offered: offered.length > 0 ? offered : [...LANGUAGES],
    channel: LANGUAGES.find((code) => code === stored.get('channel_language')) ?? ENGLISH.code,
  };
}
