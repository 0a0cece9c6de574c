import { z } from 'zod';
import { listOf, oneOf, text } from '../../platform/input/fields.ts';
import { knownCodes, languageCode } from '../../platform/site/languages.ts';
import { TEXT_KINDS } from '../../platform/site/own-texts.ts';
import { t } from './messages.ts';

const revision = z.string().describe('Send it back with an edit, which is refused if it is old.');
const seenRevision = text('revision', 100).optional();
const language = languageCode('language');

export const adminLanguages = z.object({
  available: z.array(z.string()).describe('Every language that has a catalogue.'),
  offered: z.array(z.string()),
  channel: z.string().describe('That of the posts in the signal channel.'),
  written: z.string().describe('That of the base texts, which needs no translation.'),
  revision,
  gaps: z
    .array(
      z.object({
        language: z.string(),
        kind: z.enum(TEXT_KINDS),
        missing: z.number(),
        outdated: z.number(),
      }),
    )
    .describe('How many subjects lack a translation, for each offered language and kind.'),
});

export const languagesRequest = z.object({
  offered: listOf(() => t('offeredLabel'), z.unknown())
    .min(1, { error: () => t('noneOffered'), abort: true })
    .refine((codes) => codes.every((code) => language.safeParse(code).success), {
      error: () => t('unknownLanguage', { languages: knownCodes().join(', ') }),
    })
    .transform((codes) => knownCodes().filter((code) => codes.includes(code))),
  channel: languageCode(() => t('channelLabel')),
  written: languageCode(() => t('writtenLabel')),
  revision: seenRevision,
});

const status = z
  .enum(['outdated', 'missing', 'own', 'original', 'built_in'])
  .describe('Readers get the base text unless it is `own` or `built_in`.');

/** From the most pressing. A subject has the first that any of its fields has. */
export const STATUSES = status.options;

const translatedField = z.object({
  name: z.string(),
  label: z.string(),
  shape: z.enum(['line', 'lines', 'markdown']),
  status,
  base: z.string(),
  text: z.string().describe("The operator's own, or empty."),
  built_in: z.string().nullable().describe("The software's translation of an unedited text."),
  written_for: z.string().nullable().describe('The earlier base text, when it is `outdated`.'),
});

export const translatedSubject = z.object({
  kind: z.enum(TEXT_KINDS),
  id: z.string(),
  title: z.string(),
  status,
  fields: z.array(translatedField),
  revision,
});

export const textsQuery = z.object({ language });

export const textsRequest = z.object({
  kind: oneOf('kind', TEXT_KINDS),
  id: text('id', 100),
  language,
  texts: z
    .record(z.string(), z.string({ error: () => t('badTexts') }), { error: () => t('badTexts') })
    .describe('By field. One that is empty is removed, and one that is left out is kept.'),
  revision: seenRevision,
});

export type AdminLanguages = z.infer<typeof adminLanguages>;
export type TranslatedField = z.infer<typeof translatedField>;
export type TranslatedSubject = z.infer<typeof translatedSubject>;
