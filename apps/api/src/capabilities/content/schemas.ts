import { z } from 'zod';
import { email, text } from '../../platform/input/fields.ts';
import { site } from '../../platform/site/schemas.ts';
import { brandFields } from './brand/calls.ts';
import { t } from './messages.ts';

export const publicSite = site.extend(brandFields.shape).extend({
  terms_version: z.number().describe('What a sign-up form sends back as accepted.'),
  languages: z.array(z.string()).describe('The codes of the languages offered. Never empty.'),
});

export const contactRequest = z.object({
  name: text(() => t('nameLabel'), 100),
  email,
  message: text(() => t('messageLabel'), 5000),
});

export const video = z.object({
  src: z.string(),
  kind: z.enum(['embed', 'file']).describe('`embed` goes in an iframe, `file` in a video element.'),
  thumbnail: z.string().nullable(),
});

export const lecture = video.extend({
  id: z.string(),
  title: z.string(),
  duration: z.string().describe('Such as 4:05 or 1:02:30.'),
});

export const tutorialSection = z.object({
  id: z.string(),
  title: z.string(),
  totalLectures: z.number(),
  totalTime: z.string().describe('Such as 25 min or 1 h 5 min.'),
  lectures: z.array(lecture),
});

export type Site = z.infer<typeof publicSite>;
export type Video = z.infer<typeof video>;
export type TutorialSection = z.infer<typeof tutorialSection>;
