import { z } from 'zod';
import { hasTwoDecimals } from '../billing/currency.ts';
import { plan } from '../billing/schemas.ts';
import { parseDuration } from '../content/duration.ts';
import { site, video, webLink } from '../content/schemas.ts';
import { isLoadable, parseVideoLink } from '../content/video-link.ts';
import { email, rawText, text, typedAmount } from '../http/fields.ts';

const MAX_LINK = 2000;
const MAX_SECONDS = 360_000;

const oneLine = (field: z.ZodString): z.ZodString =>
  field.overwrite((value) => value.replace(/\s+/g, ' ').trim());

/** Blank lines, as a text box leaves them, are dropped. */
function lines(label: string, max: number): z.ZodType<string[], string[]> {
  return z
    .array(oneLine(rawText(label, 100)), `${label} must be a list.`)
    .transform((items) => items.filter(Boolean))
    .refine((items) => items.length > 0, `${label} must have at least one entry.`)
    .refine((items) => items.length <= max, `${label} can have at most ${max} entries.`);
}

/** People leave the scheme out, as in t.me/name. */
const withScheme = (link: string): string =>
  /^[\w-]+(\.[\w-]+)+([/?]|$)/.test(link) ? `https://${link}` : link;

const fromTelegramName = (link: string): string => link.replace(/^@([a-z]\w{3,31})$/i, 't.me/$1');

function link(label: string, expand = (typed: string): string => typed): z.ZodString {
  return text(label, MAX_LINK)
    .overwrite((typed) => withScheme(expand(typed)))
    .refine(
      (value) => !/\s/.test(value) && webLink.safeParse(value).success,
      `${label} must be an http(s) link, such as https://example.com.`,
    );
}

const UNPLAYABLE = 'Video link must be a YouTube or Vimeo video, or an https link to a video file.';
const isPlayable = (value: string): boolean => parseVideoLink(value) !== null;

export const adminPlan = plan.extend({
  slug: z.string(),
  stripe_product_id: z.string().nullable().describe('The linked Stripe product.'),
});
export const planRequest = z.object({
  slug: text('Plan', 100),
  name: oneLine(text('Name', 60)),
  price: typedAmount('Price').describe('As typed, such as 49 or 49.50. The trial is 0.'),
  description: rawText('Description', 300).trim(),
  features: lines('Features', 20),
  is_popular: z.boolean('is_popular must be true or false.'),
  stripe_product_id: rawText('Stripe product', 255)
    .trim()
    .regex(/^(prod_\w+)?$/, 'Stripe product must be an id that starts with prod_.')
    .nullish()
    .describe('Empty or null for none.'),
});

export const adminSite = site.extend({
  currency: z.string().describe('A lower-case ISO 4217 code.'),
});
export const siteRequest = z.object({
  name: oneLine(text('Name', 60)),
  tagline: oneLine(rawText('Tagline', 120)),
  hero_headline: oneLine(text('Headline', 120)),
  support_email: email,
  office_address: rawText('Office address', 300).trim(),
  messaging_group_url: link('Group link', fromTelegramName),
  messaging_channel_url: link('Channel link', fromTelegramName),
  support_chat_url: link('Support chat link', fromTelegramName),
  gate_bot_url: link('Bot link', fromTelegramName),
  short_video_url: link('Short videos link'),
  video_site_url: link('Video site link'),
  brokers: lines('Brokers', 10),
  currency: text('Currency', 20)
    .toLowerCase()
    .refine(hasTwoDecimals, 'Currency must be a code with two decimals, such as USD or EUR.'),
});

export const welcomeVideoRequest = z.object({
  link: rawText('Video link', MAX_LINK)
    .trim()
    .refine((value) => value === '' || isPlayable(value), UNPLAYABLE)
    .describe('Empty for no video.'),
  thumbnail_url: rawText('Thumbnail', MAX_LINK)
    .trim()
    .overwrite(withScheme)
    .refine((value) => value === '' || isLoadable(value), 'Thumbnail must be an https link.')
    .describe("Empty for the video host's own."),
});
export const adminWelcomeVideo = z.object({
  link: z.string(),
  thumbnail_url: z.string(),
  video: video.nullable(),
});

export const adminLecture = z.object({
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

const title = oneLine(text('Title', 150));
const sectionId = text('Section', 100);
const ids = z.array(text('Id', 100), 'ids must be a list.').describe('Every id, in the new order.');

export const idRequest = z.object({ id: text('Id', 100) });
export const addSectionRequest = z.object({ title });
export const editSectionRequest = idRequest.extend({ title });
export const orderSectionsRequest = z.object({ ids });
export const addLectureRequest = z.object({
  section_id: sectionId,
  title,
  link: text('Video link', MAX_LINK).refine(isPlayable, UNPLAYABLE),
  duration: text('Duration', 40)
    .transform((typed) => parseDuration(typed) ?? 0)
    .refine((seconds) => seconds > 0, 'Duration must be a length such as 4:05, 1:02:30 or 12 min.')
    .refine((seconds) => seconds <= MAX_SECONDS, 'Duration can be at most 100 hours.'),
});
export const editLectureRequest = addLectureRequest.extend(idRequest.shape);
export const orderLecturesRequest = z.object({ section_id: sectionId, ids });

export type AdminPlan = z.infer<typeof adminPlan>;
export type AdminSite = z.infer<typeof adminSite>;
export type AdminWelcomeVideo = z.infer<typeof adminWelcomeVideo>;
export type AdminLecture = z.infer<typeof adminLecture>;
export type AdminSection = z.infer<typeof adminSection>;
