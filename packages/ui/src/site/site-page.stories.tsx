import type { Meta, StoryObj } from '@storybook/react-vite';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Card } from '../display/card.tsx';
import { SitePage } from './site-page.tsx';

const meta = {
  title: 'Site/SitePage',
  component: SitePage,
  args: {
    title: 'Contact Us',
    description: 'Support answers seven days a week.',
    children: <Card>The parts of the page.</Card>,
  },
} satisfies Meta<typeof SitePage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OnTheSite: Story = {
  play: async () => {
    await expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Contact Us');
  },
};

/** It adds no margin to those of the shell. */
export const InAShell: Story = {
  args: { inShell: true },
  play: async () => {
    const { left } = screen.getByRole('heading', { level: 1 }).getBoundingClientRect();
    await expect(left).toBe(screen.getByRole('main').getBoundingClientRect().left);
  },
};

export const WithLargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  args: { title: 'Simple, Transparent Pricing' },
  play: async ({ canvasElement }) => {
    await expect(canvasElement.scrollWidth).toBe(canvasElement.clientWidth);
  },
};
