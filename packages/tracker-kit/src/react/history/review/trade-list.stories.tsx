import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../../.storybook/test-api.ts';
import { exampleReview, exampleTrades } from '../../../../test/example-review.ts';
import { totalOf } from '../../../review/review.ts';
import { TradeList } from './trade-list.tsx';

const meta = {
  title: 'History/TradeList',
  component: TradeList,
  args: {
    review: exampleReview,
    trades: exampleTrades,
    total: totalOf(exampleReview),
    filter: {},
    hrefOf: (date) => `#${date}`,
    onFilterChange: fn(),
  },
} satisfies Meta<typeof TradeList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TwoDays: Story = {
  args: { onMore: fn() },
  play: async ({ args }) => {
    await expect(screen.getByRole('status')).toHaveTextContent('200 trades');
    await expect(screen.getAllByRole('link', { name: /Above the suggestion/ })).toHaveLength(2);
    await userEvent.click(screen.getByRole('button', { name: 'Show more' }));
    await expect(args.onMore).toHaveBeenCalledOnce();
  },
};

export const NoMatch: Story = {
  args: {
    trades: [],
    total: { trades: 0, ties: 0, result: '0.00' },
    filter: { hour: '3', outcome: 'tie' },
  },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Drop the filter Tie' }));
    await expect(args.onFilterChange).toHaveBeenCalledWith({ hour: '3', outcome: undefined });
    await userEvent.click(screen.getByRole('button', { name: 'Filters' }));
    await expect(screen.getByRole('combobox', { name: 'Hour' })).toHaveTextContent('03:00–03:59');
  },
};
