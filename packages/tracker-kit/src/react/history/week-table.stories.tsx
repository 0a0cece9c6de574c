import type { Meta, StoryObj } from '@storybook/react-vite';
import { onDesktop, onPhone } from '../../../../../.storybook/story-presets.ts';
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
  globals: onDesktop,
  play: () => expect(screen.getAllByRole('columnheader')[1]).toHaveTextContent('Monday 18 May'),
};

export const WithASundayPlan: Story = {
  globals: onDesktop,
  args: { days: [{ date: '2026-05-17', ...dayOf('w') }, ...days] },
  play: async () => {
    await expect(screen.getAllByRole('columnheader')[1]).toHaveTextContent('Sunday 17 May');
    await expect(screen.getByRole('row', { name: /Profit/ }).lastChild).toHaveTextContent('+10.85');
  },
};

export const OnAPhone: Story = {
  globals: onPhone,
  play: () => expect(screen.getAllByRole('listitem')[0]).toHaveTextContent(/^Monday 18 May/),
};

export const NoDays: Story = { args: { days: [] } };
