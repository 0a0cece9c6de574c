import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { dayOf } from '../../../test/example-days.ts';
import { NextStake } from './next-stake.tsx';

const meta = {
  title: 'Tracker/NextStake',
  component: NextStake,
  args: { day: dayOf('wwl') },
} satisfies Meta<typeof NextStake>;

export default meta;
type Story = StoryObj<typeof meta>;

export const UpTheLadder: Story = {
  play: async () => {
    await expect(screen.getByRole('definition')).toHaveTextContent('15.75');
    await expect(screen.getByText('Session 3 of 9, stake 2 of 6')).toBeVisible();
  },
};

export const LargeAmount: Story = {
  args: { day: dayOf('lllll', { init_balance: '1000000000', target: '50000000' }) },
};

export const DayOver: Story = { args: { day: dayOf('llllllxxxxxxxx') } };
