import { z } from 'zod';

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

export type Site = z.infer<typeof site>;
