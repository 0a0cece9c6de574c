import { z } from 'zod';
import { flag, isoMoment, listOf, oneLine, oneOf, text } from '../../platform/input/fields.ts';
import { languageCode } from '../../platform/site/languages.ts';
import { t } from './messages.ts';
import { AUDIENCES } from './tables.ts';

export const idRequest = z.object({ id: text('id', 100) });

const texts = z.object({
  title: oneLine(text(() => t('titleLabel'), 120)),
  message: text(() => t('messageLabel'), 2000).describe('Plain text.'),
});

const translation = z.object(
  { language: languageCode('language'), ...texts.shape },
  { error: () => t('badTranslations') },
);

export const announceRequest = z.object({
  id: text('id', 100).describe("The client's, so that a repeat announces once."),
  ...texts.shape,
  audience: oneOf('audience', AUDIENCES),
  by_mail: flag('by_mail').default(false),
  translations: listOf('translations', translation)
    .refine((all) => new Set(all.map(({ language }) => language)).size === all.length, {
      error: () => t('badTranslations'),
    })
    .optional()
    .describe('The same in other languages, for the app and for its mail.'),
});

export const announcement = z.object({
  id: z.string(),
  title: z.string(),
  message: z.string(),
  created_at: isoMoment,
});

const sentAnnouncement = announcement.extend({
  audience: z.enum(AUDIENCES),
  status: z.enum(['shown', 'ended', 'withdrawn']),
  mail: z
    .object({
      queued: z.number().describe('How many mails it has made.'),
      waiting: z.number().describe('Of those, how many the mail server has not taken.'),
      is_queueing: z.boolean(),
    })
    .nullable(),
});

export const adminAnnouncements = z.object({
  announcements: z.array(sentAnnouncement).describe('The latest 50, newest first.'),
  audiences: z.record(z.enum(AUDIENCES), z.number()).describe('How many people each has now.'),
});

export const tokenQuery = z.object({ token: text('token', 100) });
export const mailChoice = z.object({ by_mail: flag('by_mail') });

export type Announcement = z.infer<typeof announcement>;
export type AdminAnnouncements = z.infer<typeof adminAnnouncements>;
