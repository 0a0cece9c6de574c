import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { StatGrid } from './stat-grid.tsx';

const stats = [
  { label: 'Active members', value: '1,204', hint: 'Trials included' },
  { label: 'On trial', value: 0, hint: 'No paid days ahead' },
  { label: 'Ending within 7 days', value: '38', hint: 'Unless they renew' },
  { label: 'Revenue this month', value: '$12,480.00', hint: 'Net of refunds' },
];

const meta = {
  title: 'Console/StatGrid',
  component: StatGrid,
  args: { stats, variant: 'cards', 'aria-label': 'Figures' },
} satisfies Meta<typeof StatGrid>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Variants: Story = {
  render: (args) => (
    <div className="flex flex-col gap-8">
      <StatGrid {...args} />
      <StatGrid stats={stats} />
      <StatGrid stats={stats.slice(0, 2)} variant="footer" />
    </div>
  ),
};

export const ZeroIsAFigure: Story = {
  parameters: noSnapshot,
  play: async () => {
    await expect(screen.getByText('On trial').nextElementSibling).toHaveTextContent('0');
    await expect(screen.getByRole('region')).toHaveAttribute('aria-busy', 'false');
  },
};

export const LoadingKeepsTheHeight: Story = {
  render: (args) => (
    <div className="flex flex-col gap-4">
      <StatGrid
        {...args}
        aria-label="Loading"
        stats={stats.map((stat) => ({ ...stat, value: undefined }))}
      />
      <StatGrid {...args} />
    </div>
  ),
  play: async () => {
    const [loading, loaded] = screen.getAllByRole('region');
    await expect(loading).toHaveAttribute('aria-busy', 'true');
    await expect(loading?.offsetHeight).toBe(loaded?.offsetHeight);
  },
};
