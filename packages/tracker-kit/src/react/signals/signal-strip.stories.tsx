import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import {
  expect,
  fn,
  logged,
  screen,
  userEvent,
  waitFor,
} from '../../../../../.storybook/test-api.ts';
import { recordedDayOf } from '../../../test/example-days.ts';
import { NOW, signalAt } from '../../../test/example-signals.ts';
import type { AnyMark } from '../../day.ts';
import { followSignals, type Signal } from '../../signals/index.ts';
import { TradePanel } from '../day/trade/trade-panel.tsx';
import { SignalStrip, type SignalStripProps } from './signal-strip.tsx';

const follow = (signals: Signal[], losses = 0) =>
  followSignals(
    signals,
    Array.from({ length: losses }, () => ({ marking_type: 'loss', signal_id: 's1' })),
    NOW,
  );

const meta = {
  title: 'Signals/SignalStrip',
  component: SignalStrip,
  args: {
    following: follow([signalAt(1, 42)]),
    now: NOW,
    connection: 'live',
    sound: false,
    onSoundChange: fn(),
    onSkip: fn(),
  },
} satisfies Meta<typeof SignalStrip>;

export default meta;
type Story = StoryObj<typeof meta>;

const STATES: Record<string, Partial<SignalStripProps>> = {
  'No signal right now': { following: null, sound: true },
  'Signals are offline': { following: null, connection: 'offline' },
  'in 25:00': { following: follow([signalAt(2, 1500)]) },
  'in 0:42': {},
  '0:50 left': { following: follow([signalAt(1, -70)], 1) },
  'Next: GBP/JPY Down, in 0:20': { following: follow([signalAt(1, -65), signalAt(2, 20)]) },
  'may be out of date': { connection: 'offline' },
  'Do not trade it': {
    following: follow([signalAt(1, 42, '', { withdrawal: { reason: 'News', at: '' } })]),
  },
};

export const EveryStateIsAsTall: Story = {
  render: (args) => (
    <div className="flex max-w-xl flex-col gap-2">
      {Object.entries(STATES).map(([name, state]) => (
        <div key={name} data-testid={name} className="rounded-lg border bg-raised">
          <SignalStrip {...args} {...state} />
        </div>
      ))}
    </div>
  ),
  // The page has one strip, and this story eight of the same name.
  parameters: { a11y: { config: { rules: [{ id: 'landmark-unique', enabled: false }] } } },
  play: async () => {
    const names = Object.keys(STATES);
    for (const name of names) await expect(screen.getByTestId(name)).toHaveTextContent(name);
    await expect(new Set(names.map((name) => screen.getByTestId(name).offsetHeight)).size).toBe(1);
  },
};

const onMark = logged<[mark: AnyMark]>('onMark');
const SIGNAL = { id: 's1', asset: 'EUR/USD OTC', direction: 'up', payout: '85.00' } as const;

export const FillsInTheMark: Story = {
  render: (args) => (
    <TradePanel
      className="max-w-3xl"
      day={recordedDayOf('wwl')}
      signal={SIGNAL}
      header={<SignalStrip {...args} />}
      onMark={onMark}
      onUndo={logged('onUndo')}
      onMore={logged('onMore')}
      shortcuts
    />
  ),
  play: async () => {
    await expect(screen.getByRole('button', { name: 'Mark Complete' })).toHaveAccessibleDescription(
      '+13.39',
    );
    await userEvent.keyboard('l');
    await expect(onMark).toHaveBeenLastCalledWith({
      marking_type: 'loss',
      stake: '15.75',
      broker_percent: '85.00',
      asset: 'EUR/USD OTC',
      direction: 'up',
      signal_id: 's1',
    });
  },
};

export const ATradeAgainstItIsNotTheSignals: Story = {
  ...FillsInTheMark,
  parameters: noSnapshot,
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Down' }));
    await userEvent.keyboard('w');
    await waitFor(() => expect(onMark.mock.lastCall?.[0].direction).toBe('down'));
    await expect(onMark.mock.lastCall?.[0]).not.toHaveProperty('signal_id');
  },
};

export const AnotherAssetKeepsThePlansPayout: Story = {
  ...FillsInTheMark,
  parameters: noSnapshot,
  play: async () => {
    const asset = screen.getByRole('textbox', { name: 'Asset' });
    await userEvent.clear(asset);
    await userEvent.type(asset, 'GOLD');
    await userEvent.click(screen.getByRole('button', { name: 'Lost Trade' }));
    await waitFor(() =>
      expect(onMark.mock.lastCall?.[0]).toMatchObject({ asset: 'GOLD', broker_percent: '80.00' }),
    );
  },
};
