import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { translatePage, withLargeText } from '../../../../../../.storybook/reader-settings.ts';
import { noSnapshot, onPhone } from '../../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../../../.storybook/test-api.ts';
import { recordedDayOf, timeOf, withChanges } from '../../../../test/example-days.ts';
import type { DayChange, RecordedDay } from '../../../index.ts';
import { CurrencyProvider } from '../../currency.tsx';
import { TradePanel } from './trade-panel.tsx';

const meta = {
  title: 'Tracker/TradePanel',
  component: TradePanel,
  args: {
    day: recordedDayOf('wwl'),
    assets: ['EUR/USD OTC', 'GBP/JPY', 'BTC/USD'],
    onMark: fn(),
    onUndo: fn(),
    onMore: fn(),
    shortcuts: true,
    className: 'max-w-3xl',
  },
  render: function Playable(args) {
    const [day, setDay] = useState(args.day as RecordedDay);
    // As a device's disk does, it answers a moment later.
    async function store(change: DayChange) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      setDay(withChanges(day, change));
    }
    const position = day.marks.length + 1;
    return (
      <TradePanel
        {...args}
        day={day}
        onMark={(mark) => {
          args.onMark(mark);
          return store({
            type: 'add',
            mark: { ...mark, id: `m${position}`, at: timeOf(position) },
          });
        }}
        onUndo={() => {
          void args.onUndo();
          return store({ type: 'remove', mark_id: day.marks.at(-1)!.id });
        }}
      />
    );
  },
} satisfies Meta<typeof TradePanel>;

export default meta;
type Story = StoryObj<typeof meta>;

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const field = (name: string) => screen.getByRole('textbox', { name });
const showsStake = (stake: string) =>
  waitFor(() => expect(screen.getByRole('definition')).toHaveTextContent(stake));

async function retype(name: string, text: string) {
  await userEvent.clear(field(name));
  await userEvent.type(field(name), text);
}

async function typeStake(text: string) {
  await userEvent.click(button('Edit stake'));
  await retype('Your stake', text);
}

export const InPlay: Story = {
  play: async () => {
    await expect(button('Mark Complete')).toHaveAccessibleDescription('+12.60');
    await expect(button('Lost Trade')).toHaveAccessibleDescription('−15.75');
  },
};

export const OnAPhoneInReais: Story = {
  globals: onPhone,
  decorators: (Story) => (
    <CurrencyProvider currency="BRL">
      <Story />
    </CurrencyProvider>
  ),
  play: () => showsStake('R$15.75'),
};

export const TheButtonsStayPutAsTheStakeGrows: Story = {
  ...OnAPhoneInReais,
  args: { day: recordedDayOf('', { init_balance: '1000000', target: '50000' }) },
  play: async () => {
    const top = () => button('Lost Trade').getBoundingClientRect().top;
    const atFirst = top();
    for (const stake of ['15,750.00', '35,437.50', '79,734.38', '179,402.36']) {
      await userEvent.keyboard('l');
      await showsStake(stake);
      await expect(top()).toBe(atFirst);
    }
  },
};

/** The stake and the direction belong to one trade. The payout and the asset stay. */
export const ARealTrade: Story = {
  parameters: noSnapshot,
  play: async ({ args }) => {
    await typeStake('16,5');
    await retype('Payout', '74');
    await userEvent.click(button('GBP/JPY'));
    await userEvent.click(button('Down'));
    await userEvent.click(button('Lost Trade'));
    await showsStake('37.13');
    const kept = { broker_percent: '74.00', asset: 'GBP/JPY' };
    await expect(args.onMark).toHaveBeenLastCalledWith({
      ...kept,
      marking_type: 'loss',
      stake: '16.50',
      direction: 'down',
    });
    await userEvent.click(button('Tie'));
    await waitFor(() =>
      expect(args.onMark).toHaveBeenLastCalledWith({
        ...kept,
        marking_type: 'tie',
        stake: '37.13',
      }),
    );
  },
};

export const AStakeThatCannotBeRead: Story = {
  play: async ({ args }) => {
    await typeStake('1.000');
    await userEvent.click(button('Mark Complete'));
    await expect(field('Your stake')).toHaveAccessibleDescription(/thousands or three decimals/);
    await expect(field('Your stake')).toHaveFocus();
    await expect(args.onMark).not.toHaveBeenCalled();
  },
};

/** Each key is judged on the day that the one before it left. */
export const KeysFasterThanTheDisk: Story = {
  parameters: noSnapshot,
  args: { day: recordedDayOf() },
  play: async () => {
    await userEvent.keyboard('lllu', { delay: null });
    await waitFor(() => expect(screen.getByRole('heading')).toHaveTextContent('stake 3 of 6'));
    await showsStake('35.44');
  },
};

export const RecoverFollowsThePayout: Story = {
  args: { day: recordedDayOf('l', { method: 'recover' }) },
  play: async () => {
    await showsStake('15.75');
    await retype('Payout', '74');
    await showsStake('17.03');
  },
};

export const ALadderThatNoLongerClears: Story = {
  args: { day: recordedDayOf('lll') },
  play: async () => {
    await expect(screen.queryByText(/no longer clears/)).toBeNull();
    await retype('Payout', '70');
    await expect(
      screen.getByText('A win at 70% no longer clears this session: it would end at −2.37.'),
    ).toBeVisible();
  },
};

export const Soros: Story = {
  args: { day: recordedDayOf('w', { method: 'soros', max_steps: 3 }) },
  play: () => expect(screen.getByRole('heading')).toHaveTextContent('win 2 of 3 in a row'),
};

export const Masaniello: Story = {
  args: {
    day: recordedDayOf('wl', { method: 'masaniello', max_steps: 10, wins_needed: 5, mode_perc: 5 }),
  },
  play: () => expect(screen.getByRole('heading')).toHaveTextContent('trade 3 of 10, 4 wins to go'),
};

export const FlatStakes: Story = {
  args: { day: recordedDayOf('wl', { max_steps: 1 }) },
  play: () => expect(screen.getByRole('heading')).toHaveTextContent('Session 3 of 9, flat stake'),
};

export const StopLossWarning: Story = { args: { day: recordedDayOf('ll', { stop_loss: '50' }) } };

/** A smaller stake needs no question, and one above the balance is still recorded. */
export const JudgesTheRealStake: Story = {
  parameters: noSnapshot,
  args: StopLossWarning.args,
  play: async ({ args }) => {
    await typeStake('20');
    await userEvent.click(button('Mark Complete'));
    await showsStake('7.00');
    await typeStake('5000');
    await userEvent.click(button('Lost Trade'));
    await screen.findByRole('alertdialog', { name: 'This stake is more than your balance' });
    await userEvent.click(button('Record the loss'));
    await waitFor(() => expect(args.onMark).toHaveBeenCalledTimes(2));
  },
};

export const AWarningFromOutside: Story = {
  args: {
    warningFor: () => ({ title: 'You chose to pause', message: 'Pause until 20:45.' }),
  },
  play: async ({ args }) => {
    await userEvent.keyboard('w');
    await screen.findByRole('alertdialog', { name: 'You chose to pause' });
    await userEvent.click(button("Don't record"));
    await expect(screen.getByRole('status')).toHaveTextContent('Pause until 20:45.');
    await expect(args.onMark).not.toHaveBeenCalled();
  },
};

export const Done: Story = { args: { day: recordedDayOf('wwwlxwwwww') } };

export const TradingOn: Story = {
  args: Done.args,
  play: async () => {
    await userEvent.click(button('Trade on'));
    await userEvent.keyboard('wl');
    await waitFor(() =>
      expect(screen.getByRole('heading')).toHaveTextContent('Extra session 11, stake 2 of 6'),
    );
    await showsStake('15.75');
  },
};

export const NothingLeftToStake: Story = {
  args: { day: recordedDayOf('l', { mode_perc: '60', target: '900' }) },
  play: async ({ args }) => {
    await expect(screen.getByRole('status')).toHaveTextContent('The day is over.');
    await userEvent.click(button('More'));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Deposit' }));
    await expect(args.onMore).toHaveBeenCalledWith('deposit', expect.anything());
  },
};

export const Translated: Story = {
  parameters: noSnapshot,
  args: { day: recordedDayOf('l', { target: '5' }) },
  play: async () => {
    for (const [key, figure] of [
      ['l', '35.44'],
      ['w', '+5.60'],
      ['u', '35.44'],
    ] as const) {
      translatePage();
      await userEvent.keyboard(key);
      await showsStake(figure);
    }
  },
};

export const LargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  play: async () => {
    for (const each of screen.getAllByRole('button')) {
      await expect(each.scrollWidth).toBeLessThanOrEqual(each.clientWidth);
    }
    await expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(window.innerWidth);
  },
};
