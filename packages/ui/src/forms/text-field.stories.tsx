import type { Meta, StoryObj } from '@storybook/react-vite';
import { Search } from 'lucide-react';
import { LONG_TEXT, noSnapshot, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { TextField } from './text-field.tsx';

const meta = {
  title: 'Forms/TextField',
  component: TextField,
  args: { label: 'Email', className: 'max-w-sm', onChange: fn() },
} satisfies Meta<typeof TextField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: { placeholder: 'you@example.com', hint: 'We send your code here.' },
  play: async () => {
    await userEvent.click(screen.getByText('Email'));
    await userEvent.keyboard('trader@example.com');
    const input = screen.getByRole('textbox', { name: 'Email' });
    await expect(input).toHaveValue('trader@example.com');
    await expect(input).toHaveAccessibleDescription('We send your code here.');
  },
};

export const Invalid: Story = {
  args: { hint: 'We send your code here.', error: 'Email is required.' },
  play: async () => {
    await expect(screen.getByRole('textbox')).toBeInvalid();
    await expect(screen.getByRole('textbox')).toHaveAccessibleDescription('Email is required.');
    await expect(screen.getByRole('alert')).toHaveTextContent('Email is required.');
  },
};

export const States: Story = {
  render: () => (
    <div className="grid max-w-md grid-cols-2 gap-4">
      <TextField label="Init. Balance" numeric startAdornment="$" defaultValue="1000.00" />
      <TextField label="Broker %" numeric endAdornment="%" defaultValue="80" />
      <TextField label="Read-only" numeric readOnly value="7.00" />
      <TextField label="Disabled" disabled defaultValue="MODERATE" />
      <TextField
        label="Search"
        hideLabel
        placeholder="Search"
        startAdornment={<Search />}
        className="col-span-2"
      />
    </div>
  ),
};

/** On a phone a field is 44 px tall, and its text is large enough that iOS does not zoom. */
export const OnAPhone: Story = {
  globals: onPhone,
  parameters: noSnapshot,
  args: { label: 'Target', numeric: true },
  play: async () => {
    const input = screen.getByRole('textbox');
    await expect(input).toHaveAttribute('inputmode', 'decimal');
    await expect(input).toHaveStyle({ fontSize: '16px', height: '44px' });
  },
};

export const LongText: Story = {
  args: { label: LONG_TEXT, defaultValue: LONG_TEXT, error: LONG_TEXT },
};

/** It is shown on the reader's own clock, 12 or 24 hours. The value is always `HH:mm`. */
export const Time: Story = {
  args: { label: 'Time', type: 'time', defaultValue: '20:14', className: 'max-w-40' },
  play: async () => {
    const input = screen.getByLabelText('Time');
    await expect(input).toHaveValue('20:14');
    await expect(input.scrollWidth).toBe(input.clientWidth);
  },
};
