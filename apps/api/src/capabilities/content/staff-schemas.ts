import { z } from 'zod';
import { pageCounts, pageQuery } from '../../platform/http/paging.ts';
import { successReply } from '../../platform/http/replies.ts';
import {
  email,
  flag,
  isoMoment,
  lines,
  listOf,
  oneLine,
  rawText,
  text,
} from '../../platform/input/fields.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import { hasTwoDecimals } from '../../platform/site/currency.ts';
import { site, webLink } from '../../platform/site/schemas.ts';
import { parseDuration } from './duration.ts';
import { t } from './messages.ts';
import { video } from './schemas.ts';
import { isLoadable, parseVideoLink } from './video-link.ts';

const MAX_LINK = 2000;
const MAX_SECONDS = 360_000;

/** People leave the scheme out, as in t.me/name. */
const withScheme = (link: string): string =>
  /^[\w-]+(\.[\w-]+)+([/?]|$)/.test(link) ? `https://${link}` : link;

const fromTelegramName = (link: string): string => link.replace(/^@([a-z]\w{3,31})$/i, 't.me/$1');

function link(label: Wording, expand = (typed: string): string => typed): z.ZodString {
  return rawText(label, MAX_LINK)
    .trim()
    .overwrite((typed) => withScheme(expand(typed)))
    .refine((value) => value === '' || (!/\s/.test(value) && webLink.safeParse(value).success), {
      error: () => t('notLink', { label: label() }),
    })
    .describe('Empty hides the link.');
}

const unplayable = { error: () => t('unplayable') };
const isPlayable = (value: string): boolean => parseVideoLink(value) !== null;

export const adminSite = site.extend({
  currency: z.string().describe('A lower-case ISO 4217 code.'),
});
export const siteRequest = z.object({
  name: oneLine(text(() => t('nameLabel'), 60)),
  tagline: oneLine(rawText(() => t('taglineLabel'), 120)),
  hero_headline: oneLine(text(() => t('headlineLabel'), 120)),
  support_email: email,
  office_address: rawText(() => t('officeAddressLabel'), 300).trim(),
  messaging_group_url: link(() => t('groupLinkLabel'), fromTelegramName),
  messaging_channel_url: link(() => t('channelLinkLabel'), fromTelegramName),
  support_chat_url: link(() => t('supportChatLinkLabel'), fromTelegramName),
  gate_bot_url: link(() => t('botLinkLabel'), fromTelegramName),
  short_video_url: link(() => t('shortVideosLinkLabel')),
  video_site_url: link(() => t('videoSiteLinkLabel')),
  brokers: lines(() => t('brokersLabel'), 10),
  currency: text(() => t('currencyLabel'), 20)
    .toLowerCase()
    .refine(hasTwoDecimals, { error: () => t('badCurrency') }),
  seen: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('The settings as the form read them. With it, only what was edited is saved.'),
});

export const welcomeVideoRequest = z.object({
  link: rawText(() => t('videoLinkLabel'), MAX_LINK)
    .trim()
    .refine((value) => value === '' || isPlayable(value), unplayable)
    .describe('Empty for no video.'),
  thumbnail_url: rawText(() => t('thumbnailLabel'), MAX_LINK)
    .trim()
    .overwrite(withScheme)
    .refine((value) => value === '' || isLoadable(value), { error: () => t('badThumbnail') })
    .describe("Empty for the video host's own."),
});
export const adminWelcomeVideo = z.object({
  link: z.string(),
  thumbnail_url: z.string(),
  video: video.nullable(),
});

const adminLecture = z.object({
  id: z.string(),
  title: z.string(),
  link: z.string().describe('As it was pasted.'),
  duration: z.string().describe('Such as 4:05 or 1:02:30.'),
  video: video.nullable(),
});
export const adminSection = z.object({
  id: z.string(),
  title: z.string(),
  lectures: z.array(adminLecture),
});

const title = oneLine(text(() => t('titleLabel'), 150));
const sectionId = text(() => t('sectionLabel'), 100);
const ids = listOf(
  'ids',
  text(() => t('idLabel'), 100),
).describe('Every id, in the new order.');

export const idRequest = z.object({ id: text(() => t('idLabel'), 100) });
export const addSectionRequest = z.object({ title });
export const editSectionRequest = idRequest.extend({ title });
export const orderSectionsRequest = z.object({ ids });
export const addLectureRequest = z.object({
  section_id: sectionId,
  title,
  link: text(() => t('videoLinkLabel'), MAX_LINK).refine(isPlayable, unplayable),
  duration: text(() => t('durationLabel'), 40)
    .transform((typed) => parseDuration(typed) ?? 0)
    .refine((seconds) => seconds > 0, { error: () => t('badDuration') })
    .refine((seconds) => seconds <= MAX_SECONDS, { error: () => t('longDuration') }),
});
export const editLectureRequest = addLectureRequest.extend(idRequest.shape);
export const orderLecturesRequest = z.object({ section_id: sectionId, ids });

export type AdminSite = z.infer<typeof adminSite>;
export type AdminWelcomeVideo = z.infer<typeof adminWelcomeVideo>;
export type AdminLecture = z.infer<typeof adminLecture>;
export type AdminSection = z.infer<typeof adminSection>;

export const inboxQuery = pageQuery.extend({
  status: z.enum(['open', 'handled', 'all'], { error: () => t('badStatus') }).default('all'),
});
const contactMessage = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  message: z.string(),
  created_at: isoMoment,
  handled_at: isoMoment.nullable(),
  replies: z.array(
    z.object({
      text: z.string(),
      by: z.string().nullable().describe('Null if that account has been deleted.'),
      created_at: isoMoment,
    }),
  ),
});
export const inboxReply = successReply(z.array(contactMessage)).extend(pageCounts);
export const handleMessageRequest = z.object({
  id: text(() => t('messageLabel'), 100),
  is_handled: flag('is_handled'),
});

export type ContactMessage = z.infer<typeof contactMessage>;
