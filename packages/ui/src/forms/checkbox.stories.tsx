import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Checkbox } from './checkbox.tsx';

const meta = {
  title: 'Forms/Checkbox',
  component: Checkbox,
  args: { label: 'Mark as popular', onChange: fn() },
} satisfies Meta<typeof Checkbox>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  parameters: noSnapshot,
  play: async () => {
    await userEvent.click(screen.getByText('Mark as popular'));
    await expect(screen.getByRole('checkbox')).toBeChecked();
    await userEvent.keyboard(' ');
    await expect(screen.getByRole('checkbox')).not.toBeChecked();
  },
};

export const States: Story = {
  render: () => (
    <div className="grid max-w-sm gap-2">
      <Checkbox label="Checked" defaultChecked hint="Shown on the pricing page." />
      <Checkbox label="Invalid" error="Tick this to go on." />
      <Checkbox label="Disabled" disabled />
      <Checkbox label={LONG_TEXT} />
    </div>
  ),
};
