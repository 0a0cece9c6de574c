import type { Meta, StoryObj } from '@storybook/react-vite';
import { translatePage } from '../../../../.storybook/reader-settings.ts';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Card } from '../display/card.tsx';
import { Prose } from './prose.tsx';

const meta = {
  title: 'Site/Prose',
  component: Prose,
  args: {
    paragraphs: ['We began with one lesson.', 'Now there are many.', 'More are on the way.'],
    shownAtFirst: 2,
    onExpandedChange: fn(),
  },
} satisfies Meta<typeof Prose>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Folded: Story = {
  args: { aside: <Card title="Have a question?">Ask before you buy.</Card> },
  play: async () => {
    await expect(screen.queryByText('More are on the way.')).toBeNull();
  },
};

export const OpensWhileTranslated: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    translatePage();
    await userEvent.click(screen.getByRole('button', { name: 'Show More' }));
    await expect(screen.getByText('More are on the way.')).toBeVisible();
    await expect(args.onExpandedChange).toHaveBeenCalledWith(true);
    await userEvent.click(screen.getByRole('button', { name: 'Show Less', expanded: true }));
    await expect(screen.queryByText('More are on the way.')).toBeNull();
  },
};

export const WithNothingToFold: Story = {
  parameters: noSnapshot,
  args: { shownAtFirst: 3 },
  play: async () => {
    await expect(screen.queryByRole('button')).toBeNull();
  },
};
