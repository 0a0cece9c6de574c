import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { seededHistory } from '../../../test/seeded-days.ts';
import { StatisticsPanel } from './statistics-panel.tsx';

const meta = {
  title: 'History/StatisticsPanel',
  component: StatisticsPanel,
  args: { days: seededHistory('2026-03-01', 82) },
} satisfies Meta<typeof StatisticsPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeMonths: Story = {};

export const NoDays: Story = { args: { days: [] } };

export const MillionsAgainstFlatStakes: Story = {
  args: {
    days: meta.args.days.slice(0, 2).map((day) => ({ ...day, profit: '-1234567.89' })),
    flat: { stake: '7000.00', result: '16800.00' },
  },
  play: async () => {
    await expect(screen.getByText(/holds only for flat stakes/)).toHaveTextContent(
      /7,000\.00.*\+16,800\.00/,
    );
    for (const figure of screen.getAllByText(/,\d{3},\d{3}/)) {
      const range = document.createRange();
      range.selectNodeContents(figure);
      await expect(range.getClientRects()).toHaveLength(1);
    }
  },
};
