import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { DatePicker } from './date-picker.tsx';

const meta = {
  title: 'Forms/DatePicker',
  component: DatePicker,
  args: {
    label: 'Date',
    placeholder: 'Select Your Date',
    value: '2026-05-18',
    onValueChange: fn(),
    className: 'max-w-52',
  },
} satisfies Meta<typeof DatePicker>;

export default meta;
type Story = StoryObj<typeof meta>;

const day = (name: RegExp) => screen.findByRole('button', { name });

/** Days outside `min` and `max` cannot be picked. */
export const Open: Story = {
  args: { min: '2026-05-04', max: '2026-06-30' },
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Date' }));
    await expect(await day(/May 3rd/)).toBeDisabled();
    await expect(await day(/May 4th/)).toBeEnabled();
    await expect(screen.getByRole('grid').querySelector('th')).toHaveTextContent('Su');
  },
};

export const ByPointer: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Date' }));
    await userEvent.click(await day(/next month/i));
    await userEvent.click(await day(/June 12th/));
    await expect(args.onValueChange).toHaveBeenCalledWith('2026-06-12');
    await expect(screen.getByRole('button', { name: 'Date' })).toHaveAccessibleDescription(
      '2026-06-12',
    );
  },
};

export const ByKeyboard: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    const selected = await day(/May 18th/);
    await waitFor(() => expect(selected).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}');
    const next = await day(/May 25th/);
    await waitFor(() => expect(next).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await expect(args.onValueChange).toHaveBeenCalledWith('2026-05-25');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Date' })).toHaveFocus());
  },
};

export const States: Story = {
  render: (args) => (
    <div className="grid gap-4">
      <DatePicker {...args} label="Empty" value="" />
      <DatePicker
        {...args}
        label="Invalid, with long text"
        value=""
        placeholder={LONG_TEXT}
        error="Choose a date."
      />
      <DatePicker {...args} label="Disabled" disabled />
    </div>
  ),
};

/** With `defaultValue` it holds the day itself. */
export const HoldingItsOwnValue: Story = {
  parameters: noSnapshot,
  render: (args) => <DatePicker {...args} value={undefined} defaultValue="2026-05-18" />,
  play: async () => {
    const picker = screen.getByRole('button', { name: 'Date' });
    await userEvent.click(picker);
    await userEvent.click(await screen.findByRole('button', { name: /May 25th/ }));
    await expect(picker).toHaveTextContent('2026-05-25');
  },
};

/** Children word the chosen day in the caller's own way. */
export const InOwnWords: Story = {
  parameters: noSnapshot,
  args: { children: 'Mon 18 May' },
  play: () =>
    expect(screen.getByRole('button', { name: 'Date' })).toHaveAccessibleDescription('Mon 18 May'),
};
