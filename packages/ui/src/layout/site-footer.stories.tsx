import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, onPhone, wholePage } from '../../../../.storybook/story-presets.ts';
import { Logo } from '../display/logo.tsx';
import { SiteFooter } from './site-footer.tsx';

const meta = {
  title: 'Layout/SiteFooter',
  component: SiteFooter,
  parameters: { ...wholePage },
  args: {
    brand: <Logo name="S.O Tracker" />,
    tagline: 'Profits Through Trading',
    groups: [
      {
        title: 'Product',
        links: [
          { label: 'Features', href: '#features' },
          { label: 'Contact Us', href: '#contact' },
        ],
      },
      {
        title: 'Company',
        links: [
          { label: 'About', href: '#about' },
          { label: 'Privacy Policy', href: '#privacy' },
        ],
      },
      {
        title: 'Follow Us',
        links: [{ label: 'Channel', href: 'https://example.com/channel', external: true }],
      },
    ],
    note: 'Trading can lose all the money staked, and no result is guaranteed.',
    copyright: '© 2026 S.O',
  },
} satisfies Meta<typeof SiteFooter>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const LongText: Story = {
  globals: onPhone,
  args: {
    tagline: LONG_TEXT,
    groups: [{ title: 'Company', links: [{ label: LONG_TEXT, href: '#long' }] }],
  },
};
