// scripts-by-language.ts writes this module anew. What stands here serves the types and the unit tests.
import { ENGLISH, type Locale } from '@app/messages/locale';

/** Every language with a catalogue, English first. */
export const LANGUAGES: readonly Locale[] = [ENGLISH];

/** The language whose words are in these scripts. The development server's speak any. */
export const BUILT_IN: string | undefined = ENGLISH.code;
