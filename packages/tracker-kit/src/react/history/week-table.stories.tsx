import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { dayOf } from '../../../test/example-days.ts';
import { WeekTable } from './week-table.tsx';

const days = [
  { date: '2026-05-18', ...dayOf('wwww') },
  { date: '2026-05-20', ...dayOf('wllx') },
];

const meta = {
  title: 'History/WeekTable',
  component: WeekTable,
  args: { date: '2026-05-18', days },
} satisfies Meta<typeof WeekTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const MondayToSaturday: Story = {
  play: () => expect(screen.getAllByRole('columnheader')[1]).toHaveTextContent('Monday 18 May'),
};

export const WithASundayPlan: Story = {
  args: { days: [{ date: '2026-05-17', ...dayOf('w') }, ...days] },
  play: async () => {
    await expect(screen.getAllByRole('columnheader')[1]).toHaveTextContent('Sunday 17 May');
    await expect(screen.getByRole('row', { name: /Profit/ }).lastChild).toHaveTextContent('+10.85');
  },
};

export const NoDays: Story = { args: { days: [] } };
