import type { Meta, StoryObj } from '@storybook/react-vite';
import { Calculator } from 'lucide-react';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { FeatureCard } from './feature-card.tsx';

const meta = {
  title: 'Site/FeatureCard',
  component: FeatureCard,
  args: {
    icon: <Calculator />,
    title: 'Exact figures',
    description: 'Every amount is worked out to the cent.',
    points: ['Five modes', 'One tap to record', 'Export to a spreadsheet'],
  },
} satisfies Meta<typeof FeatureCard>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The points line up, however long each description is. */
export const InARow: Story = {
  render: (args) => (
    <div className="grid gap-4 lg:grid-cols-3">
      <FeatureCard {...args} />
      <FeatureCard {...args} title="A longer one" description={LONG_TEXT} />
    </div>
  ),
  play: async () => {
    const [first, second] = screen.getAllByRole('list').map((list) => list.getBoundingClientRect());
    await expect(first!.top === second!.top).toBe(innerWidth >= 1024);
  },
};
