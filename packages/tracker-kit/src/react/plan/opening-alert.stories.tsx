import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { OpeningAlert } from './opening-alert.tsx';

const meta = {
  title: 'Tracker/OpeningAlert',
  component: OpeningAlert,
  args: {
    opening: '1005.60',
    previous: { date: '2026-05-18', current_balance: '993.00' },
    onFollow: fn(),
    onKeep: fn(),
    className: 'max-w-xl',
  },
} satisfies Meta<typeof OpeningAlert>;

export default meta;
type Story = StoryObj<typeof meta>;

export const YesterdayWasCorrected: Story = {
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Open at 993.00' }));
    await expect(args.onFollow).toHaveBeenCalledOnce();
  },
};

export const NothingWasLeft: Story = {
  args: { previous: { date: '2026-05-18', current_balance: '0.00' } },
  play: () => expect(screen.getByRole('button')).toHaveTextContent('Keep 1,005.60'),
};
