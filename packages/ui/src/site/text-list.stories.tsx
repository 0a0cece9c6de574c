import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { TextList } from './text-list.tsx';

const meta = {
  title: 'Site/TextList',
  component: TextList,
  args: {
    items: ['Open the bot.', false, 'Follow its link.', LONG_TEXT],
  },
} satisfies Meta<typeof TextList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Bullets: Story = {
  play: async () => {
    await expect(screen.getAllByRole('listitem')).toHaveLength(3);
  },
};

export const Steps: Story = {
  args: { numbered: true },
  play: async () => {
    await expect(screen.getByRole('list').tagName).toBe('OL');
  },
};
