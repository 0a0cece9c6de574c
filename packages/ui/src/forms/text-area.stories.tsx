import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { TextArea } from './text-area.tsx';

const meta = {
  title: 'Forms/TextArea',
  component: TextArea,
  args: { label: 'Your Message', className: 'max-w-sm', onChange: fn() },
} satisfies Meta<typeof TextArea>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: { hint: 'We answer every day of the week.' },
  play: async () => {
    const area = screen.getByRole('textbox', { name: 'Your Message' });
    await userEvent.type(area, 'Hello{Enter}there');
    await expect(area).toHaveValue('Hello\nthere');
  },
};

export const States: Story = {
  render: () => (
    <div className="grid max-w-sm gap-4">
      <TextArea label="Invalid" rows={2} error="Message is required." />
      <TextArea label="Read-only, with long text" rows={4} readOnly value={LONG_TEXT} />
      <TextArea label="Disabled" rows={2} disabled />
    </div>
  ),
};
