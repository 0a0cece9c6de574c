import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, within } from '../../../../.storybook/test-api.ts';
import { ColumnChart, type ChartColumn } from './column-chart.tsx';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May'];

const columnsOf = (rows: number[][]): ChartColumn[] =>
  MONTHS.map((month, index) => ({
    label: `${month} 2026`,
    shortLabel: month,
    values: rows[index] ?? [],
    text: String(rows[index]?.reduce((sum, value) => sum + value, 0) ?? 0),
  }));

const meta = {
  title: 'Charts/ColumnChart',
  component: ColumnChart,
  args: { label: 'Example figures', formatTick: String, columns: [] },
} satisfies Meta<typeof ColumnChart>;

export default meta;
type Story = StoryObj<typeof meta>;

export const StackedAndReadByKeyboard: Story = {
  args: {
    series: ['Paid', 'Trial'],
    columns: columnsOf([
      [12, 8],
      [20, 6],
      [31, 9],
      [38, 4],
      [44, 11],
    ]),
  },
  play: async ({ canvasElement }) => {
    const chart = within(canvasElement).getByRole('slider', { name: 'Example figures' });
    await expect(chart).toHaveAttribute('aria-valuetext', 'May 2026, 55');
    await userEvent.tab();
    await userEvent.keyboard('{ArrowLeft}{ArrowLeft}');
    await expect(chart).toHaveAttribute('aria-valuetext', 'Mar 2026, 40');
    await expect(within(canvasElement).getByText('Mar 2026')).toBeVisible();
  },
};

export const ALossHangsBelowZero: Story = {
  args: { columns: columnsOf([[400], [0], [-200], [], [300]]) },
  play: async ({ canvasElement }) => {
    const [gain, , loss] = [...canvasElement.querySelectorAll('[data-slot=column]')].map((column) =>
      column.getBoundingClientRect(),
    );
    await expect(loss?.top).toBeCloseTo(gain?.bottom ?? 0, 0);
    await expect(gain?.height).toBeCloseTo(2 * (loss?.height ?? 0), 0);
  },
};

export const NothingYet: Story = {
  args: { columns: columnsOf([]) },
  play: async ({ canvasElement }) => {
    await expect(within(canvasElement).getByRole('slider')).toHaveAttribute(
      'aria-valuetext',
      'May 2026, 0',
    );
    await expect(canvasElement).not.toHaveTextContent('NaN');
  },
};
