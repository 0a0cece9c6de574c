import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { fixedArgs, noSnapshot, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { SegmentedControl } from './segmented-control.tsx';

const meta = {
  title: 'Forms/SegmentedControl',
  component: SegmentedControl,
  args: {
    label: 'Result',
    options: [
      { value: 'won', label: 'Won', tone: 'gain' },
      { value: 'lost', label: 'Lost', tone: 'loss' },
      { value: 'tie', label: 'Tie' },
      { value: 'closed', label: 'Closed early' },
    ],
    onValueChange: fn(),
    className: 'max-w-sm',
  },
} satisfies Meta<typeof SegmentedControl>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: { defaultValue: 'won', hint: 'As the broker shows it.' },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('radio', { name: 'Lost' }));
    await expect(screen.getByRole('radio', { name: 'Lost' })).toBeChecked();
    await expect(args.onValueChange).toHaveBeenLastCalledWith('lost');
    await expect(screen.getByRole('radiogroup', { name: 'Result' })).toHaveAccessibleDescription(
      'As the broker shows it.',
    );
  },
};

/** It shows the caller's value, whatever was pressed. */
export const HeldByTheCaller: Story = {
  parameters: { ...noSnapshot, ...fixedArgs },
  args: { value: 'won' },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('radio', { name: 'Lost' }));
    await expect(args.onValueChange).toHaveBeenCalledWith('lost');
    await expect(screen.getByRole('radio', { name: 'Won' })).toBeChecked();
  },
};

export const Invalid: Story = {
  args: {
    label: 'Direction',
    options: [
      { value: 'up', label: 'Up', icon: <ArrowUp /> },
      { value: 'down', label: 'Down', icon: <ArrowDown /> },
    ],
    error: 'Choose a direction.',
  },
  play: async () => {
    await expect(screen.queryByRole('radio', { checked: true })).toBeNull();
    await expect(screen.getByRole('radiogroup')).toHaveAttribute('aria-invalid', 'true');
  },
};

export const LargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  args: { defaultValue: 'lost' },
  play: () => expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(innerWidth),
};
