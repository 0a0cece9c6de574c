import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { CardSkeletons } from './card-skeletons.tsx';

const meta = {
  title: 'Console/CardSkeletons',
  component: CardSkeletons,
  args: { count: 4 },
  render: (args) => (
    <div className="grid gap-4 md:grid-cols-2">
      <CardSkeletons {...args} />
    </div>
  ),
} satisfies Meta<typeof CardSkeletons>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SaysLoadingOnce: Story = {
  play: async ({ canvasElement }) => {
    await expect(canvasElement.querySelectorAll('[aria-busy=true]')).toHaveLength(4);
    await expect(screen.getAllByText('Loading...')).toHaveLength(1);
  },
};
