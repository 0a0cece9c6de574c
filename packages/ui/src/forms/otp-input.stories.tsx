import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import {
  expect,
  fireEvent,
  fn,
  screen,
  userEvent,
  waitFor,
} from '../../../../.storybook/test-api.ts';
import { OtpInput } from './otp-input.tsx';

const meta = {
  title: 'Forms/OtpInput',
  component: OtpInput,
  args: {
    label: 'Six-digit code',
    value: '',
    onValueChange: fn(),
    onComplete: fn(),
    className: 'max-w-xs',
  },
} satisfies Meta<typeof OtpInput>;

export default meta;
type Story = StoryObj<typeof meta>;

const boxes = () =>
  [...document.querySelectorAll('[data-slot=otp-box]')].map((box) => box.textContent);

/** Anything but a digit is ignored. */
export const Typed: Story = {
  play: async () => {
    await userEvent.tab();
    await userEvent.keyboard('1a2 3');
    await waitFor(() => expect(boxes()).toEqual(['1', '2', '3', '', '', '']));
  },
};

export const Pasted: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('textbox'));
    await userEvent.paste('123 456');
    await waitFor(() => expect(boxes()).toEqual(['1', '2', '3', '4', '5', '6']));
    await expect(args.onComplete).toHaveBeenCalledWith('123456');
  },
};

/** Autofill sets the whole code in one input event, spaces and all. */
export const Autofilled: Story = {
  parameters: noSnapshot,
  play: async () => {
    const input = screen.getByRole('textbox');
    await expect(input).toHaveAttribute('autocomplete', 'one-time-code');
    await fireEvent.input(input, { target: { value: '654321' } });
    await waitFor(() => expect(boxes().join('')).toBe('654321'));
    await fireEvent.input(input, { target: { value: '123 456' } });
    await waitFor(() => expect(boxes().join('')).toBe('123456'));
  },
};

export const InTheKeyboardsOwnDigits: Story = {
  parameters: noSnapshot,
  play: async () => {
    await fireEvent.input(screen.getByRole('textbox'), { target: { value: '۴۰۷۱۹۳' } });
    await waitFor(() => expect(boxes().join('')).toBe('407193'));
  },
};

export const Invalid: Story = { args: { value: '1234', error: 'Please enter the 6-digit OTP.' } };

export const Disabled: Story = { args: { value: '123456', disabled: true } };

/** With no `value` it holds the digits itself. */
export const HoldingItsOwnValue: Story = {
  parameters: noSnapshot,
  render: (args) => <OtpInput {...args} value={undefined} />,
  play: async ({ args }) => {
    await userEvent.type(screen.getByRole('textbox'), '123456');
    await waitFor(() => expect(args.onComplete).toHaveBeenCalledWith('123456'));
  },
};
