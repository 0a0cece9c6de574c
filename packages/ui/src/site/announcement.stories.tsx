import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Announcement } from './announcement.tsx';

const meta = {
  title: 'Site/Announcement',
  component: Announcement,
  args: {
    title: 'No signals on Friday',
    message: 'The desk is closed for the holiday.\nSignals start again on Monday.',
    onDismiss: fn(),
  },
} satisfies Meta<typeof Announcement>;

export default meta;

export const Dismissible: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Got it' }));
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};
