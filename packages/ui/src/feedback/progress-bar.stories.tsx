import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { ProgressBar } from './progress-bar.tsx';

const meta = {
  title: 'Feedback/ProgressBar',
  component: ProgressBar,
  args: { label: 'To target', value: 21, max: 50, valueText: '21.00 of 50.00' },
} satisfies Meta<typeof ProgressBar>;

export default meta;
type Story = StoryObj<typeof meta>;

/** Values below zero and above `max` are drawn at the ends. */
export const Tones: Story = {
  render: (args) => (
    <div className="grid max-w-sm gap-4">
      <ProgressBar {...args} />
      <ProgressBar {...args} tone="gain" value={56} valueText="56.00 of 50.00" />
      <ProgressBar
        {...args}
        tone="loss"
        label="To stop loss"
        value={35}
        valueText="35.00 of 50.00"
      />
      <ProgressBar
        {...args}
        tone="warning"
        label={LONG_TEXT}
        value={-7}
        valueText="−7.00 of 50.00"
      />
    </div>
  ),
  play: async () => {
    const bars = screen.getAllByRole<HTMLProgressElement>('progressbar');
    await expect(bars.map((bar) => bar.value)).toEqual([42, 100, 70, 0]);
    await expect(bars[0]).toHaveAccessibleName('To target');
  },
};
