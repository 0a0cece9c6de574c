import type { Meta, StoryObj } from '@storybook/react-vite';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { LONG_TEXT, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Badge } from '../display/badge.tsx';
import { PersonCard } from './person-card.tsx';

const meta = {
  title: 'Site/PersonCard',
  component: PersonCard,
  args: {
    'aria-label': 'Identity',
    name: 'Sample Person',
    badges: (
      <>
        <Badge tone="accent">Monthly</Badge>
        <Badge>12 Days</Badge>
      </>
    ),
    action: <Button variant="secondary">Change Password</Button>,
  },
} satisfies Meta<typeof PersonCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Member: Story = {
  play: async () => {
    await expect(screen.getByRole('heading', { name: 'Sample Person' })).toHaveAttribute(
      'translate',
      'no',
    );
    await expect(screen.getByRole('region', { name: 'Identity' })).toHaveTextContent('12 Days');
  },
};

export const WithLargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  args: { name: LONG_TEXT },
  play: async ({ canvasElement }) => {
    await expect(canvasElement.scrollWidth).toBe(canvasElement.clientWidth);
  },
};
