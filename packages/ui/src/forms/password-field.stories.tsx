import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { PasswordField } from './password-field.tsx';

const meta = {
  title: 'Forms/PasswordField',
  component: PasswordField,
  args: {
    label: 'Password',
    autoComplete: 'current-password',
    className: 'max-w-sm',
    onChange: fn(),
  },
} satisfies Meta<typeof PasswordField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  play: async () => {
    const input = screen.getByLabelText('Password');
    await userEvent.type(input, 'sample secret');
    await userEvent.click(screen.getByRole('button', { name: 'Show password' }));
    await expect(input).toHaveAttribute('type', 'text');
    await userEvent.keyboard('{Enter}');
    await expect(input).toHaveAttribute('type', 'password');
    await expect(input).toHaveValue('sample secret');
  },
};

export const States: Story = {
  render: (args) => (
    <div className="grid gap-4">
      <PasswordField
        {...args}
        defaultValue="short"
        error="Password must be at least 6 characters."
      />
      <PasswordField {...args} label="Disabled, with long text" disabled defaultValue={LONG_TEXT} />
    </div>
  ),
};
