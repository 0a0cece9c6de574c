import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { SyncStatus } from './sync-status.tsx';

const meta = {
  title: 'Tracker/SyncStatus',
  component: SyncStatus,
  args: { waiting: 0, onOpen: fn() },
} satisfies Meta<typeof SyncStatus>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Saved: Story = {
  play: async () => {
    await expect(screen.getByRole('button')).toHaveAccessibleName('Saved');
  },
};

export const Waiting: Story = {
  args: { waiting: 3, stalled: true },
  play: async ({ args }) => {
    await expect(screen.queryByText('Saved')).toBeNull();
    await userEvent.click(screen.getByRole('button', { name: '3 waiting' }));
    await expect(args.onOpen).toHaveBeenCalledOnce();
  },
};

export const Refused: Story = {
  args: { waiting: 2, refused: 1 },
  play: async () => {
    await expect(screen.getByRole('button')).toHaveAccessibleName('1 refused');
  },
};
