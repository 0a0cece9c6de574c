import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, onDesktop } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Badge } from '../display/badge.tsx';
import { SummaryCard } from './summary-card.tsx';

const meta = {
  title: 'Console/SummaryCard',
  component: SummaryCard,
  args: {
    title: 'Monthly',
    label: 'Price for 30 days',
    value: '$49.00',
    badge: <Badge tone="accent">Popular</Badge>,
    actions: (
      <Button variant="secondary" size="sm">
        Edit
      </Button>
    ),
    description: 'A month of signals.',
    points: ['The signal channel', 'The tracker', LONG_TEXT],
    footnote: 'Paid by card.',
  },
} satisfies Meta<typeof SummaryCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FootnotesLineUp: Story = {
  globals: onDesktop,
  render: (args) => (
    <div className="grid gap-4 md:grid-cols-2">
      <SummaryCard {...args} />
      <SummaryCard title="Trial" label="Price for 7 days" value="$0.00" footnote="Needs no card." />
    </div>
  ),
  play: async () => {
    const top = (text: string) => screen.getByText(text).getBoundingClientRect().top;
    await expect(top('Needs no card.')).toBe(top('Paid by card.'));
    await expect(screen.getAllByRole('list')).toHaveLength(1);
  },
};
