import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot, onPhone } from '../../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../../.storybook/test-api.ts';
import { busyDay } from '../../../../test/busy-day.ts';
import { recordedDayOf } from '../../../../test/example-days.ts';
import { entriesOf } from '../../../index.ts';
import { MarkList } from './mark-list.tsx';

const meta = {
  title: 'Tracker/MarkList',
  component: MarkList,
  args: { entries: entriesOf(busyDay()), onSelect: fn(), className: 'max-w-3xl' },
} satisfies Meta<typeof MarkList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const EveryKind: Story = {
  play: async ({ args }) => {
    const rows = screen.getAllByRole('listitem');
    await expect(rows[0]).toHaveTextContent(/^Withdrawal.*−50\.00.*1,118\.10$/);
    await expect(rows[4]).toHaveTextContent(/^LostBreach.*30\.00 at 80%−30\.00/);
    await userEvent.click(screen.getByRole('button', { name: /GBP\/JPY/ }));
    await expect(args.onSelect).toHaveBeenCalledWith(expect.objectContaining({ id: 'm2' }));
  },
};

export const OnAPhone: Story = { globals: onPhone };

export const Empty: Story = { args: { entries: [] } };

export const ALongDay: Story = {
  parameters: noSnapshot,
  args: { entries: entriesOf(recordedDayOf('lw'.repeat(20))) },
  play: async () => {
    await expect(screen.getAllByRole('listitem')).toHaveLength(10);
    await userEvent.click(screen.getByRole('button', { name: 'Show 30 earlier' }));
    await expect(screen.getAllByRole('listitem')).toHaveLength(40);
  },
};
