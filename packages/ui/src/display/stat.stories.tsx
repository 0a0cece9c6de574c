import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { Stat } from './stat.tsx';

const meta = {
  title: 'Display/Stat',
  component: Stat,
  args: { label: 'Balance', value: '1,004.20' },
} satisfies Meta<typeof Stat>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SizesAndTones: Story = {
  render: (args) => (
    <div className="flex flex-wrap items-end gap-x-10 gap-y-6">
      <Stat size="xl" label="Next stake" value="15.75" />
      <Stat {...args} size="lg" />
      <Stat tone="gain" label="Profit" value="+4.20" />
      <Stat size="sm" tone="loss" label="Yesterday" value="−22.75" hint="2 sessions" align="end" />
    </div>
  ),
};

export const LongText: Story = {
  args: { label: LONG_TEXT, value: '10,000,000,000.00', size: 'lg', className: 'max-w-xs' },
};
