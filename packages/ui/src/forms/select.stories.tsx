import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Select } from './select.tsx';

const options = ['MODERATE', 'CONSERVATIVE', 'SAFE', 'FAST', 'RISK'].map((mode) => ({
  value: mode,
  label: mode,
  disabled: mode === 'FAST',
}));

const meta = {
  title: 'Forms/Select',
  component: Select,
  args: {
    label: 'Mode',
    placeholder: 'Select a Mode',
    options,
    value: '',
    onValueChange: fn(),
    className: 'max-w-xs',
  },
} satisfies Meta<typeof Select>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ByPointer: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('combobox', { name: 'Mode' }));
    await userEvent.click(await screen.findByRole('option', { name: 'SAFE' }));
    await expect(await screen.findByRole('combobox')).toHaveTextContent('SAFE');
    await expect(args.onValueChange).toHaveBeenCalledWith('SAFE');
  },
};

/** Arrow keys pass over a disabled option, and the focus comes back to the field. */
export const ByKeyboard: Story = {
  args: { value: 'SAFE' },
  play: async ({ args }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(screen.getByRole('option', { name: 'SAFE' })).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}');
    await waitFor(() => expect(screen.getByRole('option', { name: 'RISK' })).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(screen.getByRole('combobox')).toHaveFocus());
    await expect(args.onValueChange).toHaveBeenCalledWith('RISK');
  },
};

export const States: Story = {
  render: (args) => (
    <div className="grid gap-4">
      <Select {...args} hint="Sets the size of the first stake." />
      <Select {...args} label="Invalid" error="Choose a mode." />
      <Select {...args} label="Disabled" value="SAFE" disabled />
      <Select
        {...args}
        label="Long text"
        value="long"
        options={[{ value: 'long', label: LONG_TEXT }]}
      />
    </div>
  ),
};

/** Loading saved values into a form, or resetting it, is not a change by the person. */
export const SetByCode: Story = {
  parameters: noSnapshot,
  render: function SavedForm(args) {
    const [saved, setSaved] = useState(false);
    return (
      <form aria-label="Plan" className="flex flex-wrap items-end gap-2">
        <Select {...args} name="mode" options={saved ? options : []} value={saved ? 'SAFE' : ''} />
        <Button onClick={() => setSaved(true)}>Load</Button>
        <Button type="reset" variant="secondary">
          Reset
        </Button>
      </form>
    );
  },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Load' }));
    await userEvent.click(screen.getByRole('button', { name: 'Reset' }));
    await expect(screen.getByRole('combobox')).toHaveTextContent('SAFE');
    await expect(new FormData(screen.getByRole<HTMLFormElement>('form')).getAll('mode')).toEqual([
      'SAFE',
    ]);
    await expect(args.onValueChange).not.toHaveBeenCalled();
  },
};

/** With `defaultValue` it holds the choice itself. */
export const HoldingItsOwnValue: Story = {
  parameters: noSnapshot,
  render: (args) => <Select {...args} value={undefined} defaultValue="SAFE" />,
  play: async ({ args }) => {
    const select = screen.getByRole('combobox');
    await expect(select).toHaveTextContent('SAFE');
    await userEvent.click(select);
    await userEvent.click(await screen.findByRole('option', { name: 'RISK' }));
    await waitFor(() => expect(select).toHaveFocus());
    await expect(select).toHaveTextContent('RISK');
    await expect(args.onValueChange).toHaveBeenCalledTimes(1);
    await expect(args.onValueChange).toHaveBeenCalledWith('RISK');
  },
};

/** A `detail` shows in the list, and not on the closed field. */
export const WithDetails: Story = {
  parameters: noSnapshot,
  args: { label: 'Day', options: [{ value: 'sat', label: 'Saturday', detail: '23 May' }] },
  play: async () => {
    const select = screen.getByRole('combobox');
    await userEvent.click(select);
    const option = await screen.findByRole('option', { name: 'Saturday' });
    await expect(option).toHaveTextContent('23 May');
    await userEvent.click(option);
    await waitFor(() => expect(select).toHaveFocus());
    await expect(select).toHaveTextContent(/^Saturday$/);
  },
};
