import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../../.storybook/test-api.ts';
import { DisciplineCard } from './discipline-card.tsx';

const group = (key: string, wins: number, losses: number, result: string) => ({
  key,
  wins,
  losses,
  ties: 0,
  result,
  payout_total: String(80 * (wins + losses)),
});

const meta = {
  title: 'History/DisciplineCard',
  component: DisciplineCard,
  args: {
    hrefOf: ({ conduct }) => `#${conduct}`,
    conduct: [
      group('on_plan', 60, 40, '42.10'),
      group('off_plan', 3, 4, '-118.40'),
      group('above_suggestion', 1, 3, '-123.60'),
      group('past_target', 2, 1, '5.20'),
      group('no_plan', 10, 12, '-40.00'),
    ],
  },
} satisfies Meta<typeof DisciplineCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithLapses: Story = {
  play: async () => {
    await expect(screen.getByText('7 trades left the plan and cost 118.40.')).toBeVisible();
    await expect(screen.getByRole('link', { name: /^Past the target/ })).toHaveTextContent('+5.20');
    await expect(screen.queryByRole('link', { name: /^Past the stop loss/ })).toBeNull();
  },
};
