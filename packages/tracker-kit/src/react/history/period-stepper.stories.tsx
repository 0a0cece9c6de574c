import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { PeriodStepper } from './period-stepper.tsx';

const meta = {
  title: 'History/PeriodStepper',
  component: PeriodStepper,
  args: { period: 'Week', date: '2026-01-07', onDateChange: fn(), className: 'max-w-sm' },
} satisfies Meta<typeof PeriodStepper>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WeekAcrossNewYear: Story = {
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Previous week' }));
    await expect(screen.getByRole('status')).toHaveTextContent('28 Dec 2025 – 3 Jan 2026');
  },
};

export const MonthByKeyboard: Story = {
  args: { period: 'Month', date: '2026-01-31' },
  play: async () => {
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await expect(screen.getByRole('status')).toHaveTextContent('February 2026');
  },
};
