import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { seededHistory } from '../../../test/seeded-days.ts';
import { ResultCalendar } from './result-calendar.tsx';

const meta = {
  title: 'History/ResultCalendar',
  component: ResultCalendar,
  args: {
    period: 'Month',
    date: '2026-05-18',
    today: '2026-05-22',
    days: seededHistory('2026-03-01', 82),
    hrefOf: (date) => `#${date}`,
  },
} satisfies Meta<typeof ResultCalendar>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Month: Story = {
  play: async () => {
    await userEvent.tab();
    const first = screen.getByRole('link', { name: /^Friday 1 May 2026: [+−]\d/ });
    await expect(first).toHaveFocus();
    await expect(first).toHaveAttribute('href', '#2026-05-01');
  },
};

export const Week: Story = { args: { period: 'Week' } };

export const Year: Story = { args: { period: 'Year' } };

export const NoDays: Story = { args: { days: [] } };
