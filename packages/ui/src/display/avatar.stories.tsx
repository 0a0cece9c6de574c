import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, waitFor } from '../../../../.storybook/test-api.ts';
import { Avatar } from './avatar.tsx';

const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#c7cbe8"/><g fill="#565c8f"><circle cx="4" cy="3" r="1.5"/><circle cx="4" cy="8" r="3"/></g></svg>')}`;

const meta = {
  title: 'Display/Avatar',
  component: Avatar,
  args: { name: 'Sample Trader' },
} satisfies Meta<typeof Avatar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Sizes: Story = {
  render: (args) => (
    <div className="flex items-center gap-3">
      <Avatar {...args} size="sm" />
      <Avatar {...args} />
      <Avatar {...args} size="lg" />
      <Avatar {...args} size="lg" src={PICTURE} />
    </div>
  ),
};

/** Initials come from the first and last words, in any script, and stand in for a broken picture. */
export const Initials: Story = {
  parameters: noSnapshot,
  render: () => (
    <div className="flex gap-3">
      <Avatar name=" échantillon  de test " />
      <Avatar name="Пример" />
      <Avatar name="Broken Picture" src="data:image/png;base64," />
    </div>
  ),
  play: async ({ canvasElement }) => {
    await waitFor(() => expect(canvasElement).toHaveTextContent('ÉTПBP'));
  },
};
