import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../../.storybook/test-api.ts';
import { dayOf } from '../../../../test/example-days.ts';
import { recordOf } from '../../../statistics.ts';
import { WeekTotals } from './week-totals.tsx';

const MARKS = { '01': 'ww', '04': 'wwww', '07': 'www', '12': 'wllx', '18': 'w', '26': '' };

const meta = {
  title: 'History/WeekTotals',
  component: WeekTotals,
  args: {
    range: { from: '2026-05-01', to: '2026-05-31' },
    days: Object.entries(MARKS).map(([day, marks]) => recordOf(`2026-05-${day}`, dayOf(marks))),
    hrefOf: (date) => `#${date}`,
  },
} satisfies Meta<typeof WeekTotals>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AMonth: Story = {
  play: async () => {
    await expect(screen.getByText('Best week').parentElement).toHaveTextContent('+39.20');
    await expect(screen.getByText('Worst week').parentElement).toHaveTextContent('−17.15');
    await expect(screen.getAllByRole('link')).toHaveLength(4);
    await expect(screen.getAllByRole('link')[0]).toHaveTextContent('1 May – 2 May +11.20');
  },
};
