import { z } from 'zod';

export const webLink = z.url({ protocol: /^https?$/ });

const shownLink = webLink.or(z.literal('').describe('The operator has none: hide it.'));

export const site = z.object({
  name: z.string().min(1),
  tagline: z.string(),
  hero_headline: z.string().min(1),
  support_email: z.string().regex(z.regexes.html5Email),
  office_address: z.string(),
  messaging_group_url: shownLink.describe('The community and support group.'),
  messaging_channel_url: shownLink.describe('The public channel.'),
  support_chat_url: shownLink.describe('A direct chat with support.'),
  gate_bot_url: shownLink.describe('The bot that admits members to the signal channel.'),
  short_video_url: shownLink,
  video_site_url: shownLink,
  brokers: z.array(z.string()).min(1).describe('Supported brokers. Signals are for the first.'),
});

export type Site = z.infer<typeof site>;
