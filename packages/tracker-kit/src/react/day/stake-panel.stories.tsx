import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import {
  expect,
  fireEvent,
  fn,
  screen,
  userEvent,
  waitFor,
} from '../../../../../.storybook/test-api.ts';
import { dayOf } from '../../../test/example-days.ts';
import { replayDay } from '../../index.ts';
import { StakePanel } from './stake-panel.tsx';

const meta = {
  title: 'Tracker/StakePanel',
  component: StakePanel,
  args: {
    day: dayOf('wwl'),
    onMark: fn(),
    onUndo: fn(),
    shortcuts: true,
    onShortcutsChange: fn(),
    className: 'max-w-3xl',
  },
  // The story plays on from its first day.
  argTypes: { day: { control: false } },
  render: function Playable(args) {
    const [marks, setMarks] = useState(args.day.marks);
    return (
      <StakePanel
        {...args}
        day={replayDay(args.day, marks)}
        onMark={(mark) => {
          setMarks([...marks, mark]);
          args.onMark(mark);
        }}
        onUndo={() => {
          setMarks(marks.slice(0, -1));
          args.onUndo();
        }}
      />
    );
  },
} satisfies Meta<typeof StakePanel>;

export default meta;
type Story = StoryObj<typeof meta>;

const button = (name: string) => screen.getByRole('button', { name });
const message = () => screen.getByRole('status');

export const InPlay: Story = {};

export const ByPointer: Story = {
  parameters: noSnapshot,
  play: async () => {
    await userEvent.click(button('Lost Trade'));
    await expect(message()).toHaveTextContent('Session 3 of 9: stake 3 of 6, 35.44');
    await userEvent.click(button('Mark Complete'));
    await userEvent.click(button('Exit Session'));
    await expect(message()).toHaveTextContent('Session 5 of 9: stake 1 of 6, 7.00');
    await userEvent.click(button('Undo'));
    await expect(message()).toHaveTextContent('Session 4 of 9');
  },
};

/** The keys stay quiet in a field, when held down, with Ctrl, and once they are turned off. */
export const ByKeyboard: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await userEvent.keyboard('lweu');
    await expect(message()).toHaveTextContent('Session 4 of 9: stake 1 of 6');
    await expect(args.onMark).toHaveBeenCalledTimes(3);

    await fireEvent.keyDown(document.body, { key: 'w', repeat: true });
    await userEvent.keyboard('{Control>}l{/Control}');
    await userEvent.type(screen.getByLabelText('Payout of this win'), 'wleu');
    await userEvent.click(screen.getByRole('checkbox', { name: 'Keyboard shortcuts' }));
    await userEvent.keyboard('wleu');
    await expect(args.onMark).toHaveBeenCalledTimes(3);
    await expect(args.onUndo).toHaveBeenCalledTimes(1);
  },
};

export const OwnPayout: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    const payout = screen.getByLabelText('Payout of this win');
    await userEvent.type(payout, '725');
    await userEvent.click(button('Mark Complete'));
    await expect(payout).toHaveAccessibleDescription(/between 0.01 and 99.99/);
    await expect(args.onMark).not.toHaveBeenCalled();

    await userEvent.clear(payout);
    await userEvent.type(payout, '72,5');
    await userEvent.click(button('Mark Complete'));
    await expect(args.onMark).toHaveBeenCalledWith({
      marking_type: 'complete',
      broker_percent: '72.50',
    });
    await expect(payout).toHaveValue('');
  },
};

export const StopLossWarning: Story = { args: { day: dayOf('ll', { stop_loss: '50' }) } };

export const AsksBeforeABreach: Story = {
  parameters: noSnapshot,
  args: StopLossWarning.args,
  play: async ({ args }) => {
    await userEvent.keyboard('w');
    await screen.findByRole('alertdialog');
    await userEvent.keyboard('l{Escape}');
    await waitFor(() => expect(screen.queryByRole('alertdialog')).toBeNull());
    await expect(args.onMark).not.toHaveBeenCalled();

    await userEvent.keyboard('l');
    await userEvent.click(await screen.findByRole('button', { name: 'Record the loss' }));
    await expect(args.onMark).toHaveBeenCalledWith({ marking_type: 'loss' });
  },
};

export const BalanceTooLow: Story = {
  args: { day: dayOf('lllll', { m_multiplier: '3' }) },
  play: async ({ args }) => {
    await userEvent.keyboard('wl');
    await expect(button('Mark Complete')).toHaveAttribute('aria-disabled', 'true');
    await expect(args.onMark).not.toHaveBeenCalled();
  },
};

export const TargetReached: Story = {
  args: { day: dayOf('lw', { target: '10', m_multiplier: '4' }) },
};

export const EverySlotFilled: Story = {
  args: { day: dayOf('wwwlxwwwww') },
  play: () => expect(screen.getAllByRole('button')).toEqual([button('Undo')]),
};
