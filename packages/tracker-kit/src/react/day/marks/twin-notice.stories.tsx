import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../../.storybook/test-api.ts';
import { dayWith } from '../../../../test/busy-day.ts';
import { entriesOf } from '../../../index.ts';
import { TwinNotice } from './twin-notice.tsx';

const markedOn = (...devices: string[]) =>
  entriesOf(
    dayWith(
      ...devices.map((device, index) => ({
        marking_type: 'complete' as const,
        device,
        at: `2026-05-18T10:00:0${index}Z`,
      })),
    ),
  );

const meta = {
  title: 'Tracker/TwinNotice',
  component: TwinNotice,
  args: { entries: markedOn('phone', 'laptop'), onKeepBoth: fn(), onRemove: fn() },
} satisfies Meta<typeof TwinNotice>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TwoDevices: Story = {
  play: async ({ args }) => {
    await expect(screen.getByRole('alert')).toHaveTextContent('a win with a stake of 7.00');
    await userEvent.click(screen.getByRole('button', { name: 'Remove the second' }));
    await expect(args.onRemove).toHaveBeenCalledWith(expect.objectContaining({ device: 'laptop' }));
  },
};

export const OneDevice: Story = {
  parameters: noSnapshot,
  args: { entries: markedOn('phone', 'phone') },
  play: () => expect(screen.queryByRole('alert')).toBeNull(),
};
