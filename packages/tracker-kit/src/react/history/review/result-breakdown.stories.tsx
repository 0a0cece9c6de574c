import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from '../../../../../../.storybook/test-api.ts';
import { exampleReview } from '../../../../test/example-review.ts';
import { ResultBreakdown } from './result-breakdown.tsx';

const meta = {
  title: 'History/ResultBreakdown',
  component: ResultBreakdown,
  args: { by: exampleReview.by, hrefOf: (filter) => `#${Object.values(filter).join()}` },
} satisfies Meta<typeof ResultBreakdown>;

export default meta;
type Story = StoryObj<typeof meta>;

export const EveryVerdict: Story = {
  play: async () => {
    await expect(screen.getByText(/^Clearly above/)).toHaveTextContent(
      'Clearly above break-even: EUR/USD OTC. Clearly below: GBP/JPY OTC.',
    );
    await expect(screen.getByRole('link', { name: /^Volatility/ })).toHaveTextContent(
      'Could be luck',
    );
    await expect(screen.getByRole('link', { name: /^Gold 10 trades/ })).toHaveTextContent(
      'Too few to tell',
    );
  },
};

export const ByHour: Story = {
  play: async () => {
    await userEvent.click(screen.getByRole('radio', { name: 'Hour' }));
    await expect(screen.getAllByRole('link')).toHaveLength(8);
    await userEvent.click(screen.getByRole('button', { name: 'Show all 12' }));
    await expect(screen.getByRole('link', { name: /^20:00–20:59/ })).toHaveAttribute('href', '#20');
  },
};
