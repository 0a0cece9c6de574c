import type { Meta, StoryObj } from '@storybook/react-vite';
import { onPhone } from '../../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { dayOf } from '../../../test/example-days.ts';
import { BalancePanel } from './balance-panel.tsx';

const meta = {
  title: 'Tracker/BalancePanel',
  component: BalancePanel,
  args: { day: dayOf('wwwl', { stop_loss: '50' }), className: 'max-w-sm' },
} satisfies Meta<typeof BalancePanel>;

export default meta;
type Story = StoryObj<typeof meta>;

const progress = (name: string) => screen.getByRole('progressbar', { name });

export const Ahead: Story = {
  play: async () => {
    await expect(progress('To target')).toHaveAttribute('aria-valuetext', '9.80 of 50.00');
    await expect(progress('To stop loss')).toHaveAttribute('aria-valuetext', '0.00 of 50.00');
  },
};

export const PastTheStopLoss: Story = {
  args: { day: dayOf('llll', { stop_loss: '50' }) },
  play: async () => {
    await expect(progress('To stop loss')).toHaveAttribute('aria-valuetext', '137.93 of 50.00');
    await expect(screen.getByText('2 stop-loss breaches')).toBeVisible();
  },
};

export const LargeAmountsAndNoStopLoss: Story = {
  args: { day: dayOf('ww', { init_balance: '1000000000', target: '50000000' }) },
};

/** What was won can be lost again, so the room is more than the stop loss less the losses. */
export const FoldedOnAPhone: Story = {
  globals: onPhone,
  args: { day: dayOf('wlll', { stop_loss: '100' }), foldsOnPhone: true },
  play: () => expect(screen.getByText('47.41 left to the stop loss')).toBeVisible(),
};
