import { DEFAULT_SITE, readSite } from '../../platform/site/site.ts';
import type { Check } from '../capability.ts';
import { t } from './messages.ts';
import { siteLabels } from './site-editing.ts';

/** The name and the tagline may stay as they are. */
const PLACEHOLDERS = [
  'hero_headline',
  'support_email',
  'office_address',
  'messaging_group_url',
  'messaging_channel_url',
  'support_chat_url',
  'gate_bot_url',
  'short_video_url',
  'video_site_url',
  'brokers',
] as const;

export const siteCheck: Check = {
  title: () => t('checkTitle'),
  async standing(services) {
    const site = await readSite(services);
    const left = PLACEHOLDERS.filter((name) => String(site[name]) === String(DEFAULT_SITE[name]));
    if (left.length === 0) return { status: 'done', detail: () => t('checkDone') };
    return {
      status: 'unset',
      detail: () =>
        t('checkUnset', { settings: left.map((name) => siteLabels()[name]).join(', ') }),
    };
  },
};
