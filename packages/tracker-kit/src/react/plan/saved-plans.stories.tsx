import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { settingsOf } from '../../../test/example-days.ts';
import { SavedPlans } from './saved-plans.tsx';

const plans = [
  { id: 'a', name: 'Evening', settings: settingsOf({ max_steps: 3 }) },
  { id: 'b', name: 'Small risk', settings: settingsOf({ method: 'soros', max_steps: 2 }) },
];

const meta = {
  title: 'Tracker/SavedPlans',
  component: SavedPlans,
  args: { plans, balance: '1005.60', onStart: fn(), onFill: fn(), onRename: fn(), onDelete: fn() },
} satisfies Meta<typeof SavedPlans>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OneTapStartsTheDay: Story = {
  play: async ({ args }) => {
    const start = screen.getByRole('button', { name: 'Start Evening' });
    await expect(start).toHaveAccessibleDescription(/^Two gales, 0\.7% of balance/);
    await userEvent.dblClick(start);
    await expect(args.onStart).toHaveBeenCalledOnce();
    await expect(args.onStart).toHaveBeenCalledWith(plans[0]);
  },
};

export const WithoutABalance: Story = {
  args: { balance: null },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Use Small risk' }));
    await expect(args.onFill).toHaveBeenCalledWith(plans[1]);
    await expect(args.onStart).not.toHaveBeenCalled();
  },
};
