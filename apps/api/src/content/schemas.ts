import { z } from 'zod';
import { email, text } from '../http/fields.ts';

export const contactRequest = z.object({
  name: text('Name', 100),
  email,
  message: text('Message', 5000),
});

export const webLink = z.url({ protocol: /^https?$/ });

export const site = z.object({
  name: z.string().min(1),
  tagline: z.string(),
  hero_headline: z.string().min(1),
  support_email: z.string().regex(z.regexes.html5Email),
  office_address: z.string(),
  messaging_group_url: webLink.describe('The community and support group.'),
  messaging_channel_url: webLink.describe('The public channel.'),
  support_chat_url: webLink.describe('A direct chat with support.'),
  gate_bot_url: webLink.describe('The bot that admits members to the signal channel.'),
  short_video_url: webLink,
  video_site_url: webLink,
  brokers: z.array(z.string()).min(1).describe('Supported brokers. Signals are for the first.'),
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

export type Site = z.infer<typeof site>;
export type Video = z.infer<typeof video>;
export type TutorialSection = z.infer<typeof tutorialSection>;
