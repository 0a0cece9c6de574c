import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../../.storybook/test-api.ts';
import { recordedDayOf } from '../../../../test/example-days.ts';
import { FINISHED, NOW } from '../../../../test/example-signals.ts';
import { settingsIn } from '../../../index.ts';
import { compareWithSignals, replaySignals } from '../../../signals/index.ts';
import { OwnSignalResult } from './own-result.tsx';
import { ReplayResult } from './replay-result.tsx';

const trade = { asset: null, direction: null, at: FINISHED[0]!.ends_at };
const comparison = compareWithSignals(FINISHED.slice(0, 3), [
  { ...trade, outcome: 'win', result: '5.95', signal_id: 's1' },
  { ...trade, outcome: 'loss', result: '-7.00', signal_id: 's3', at: FINISHED[3]!.entry_at },
  { ...trade, outcome: 'loss', result: '-20.00', signal_id: null },
]);

const meta = {
  title: 'Signals/OwnResult',
  component: OwnSignalResult,
  args: { comparison, now: NOW },
  decorators: (Story) => (
    <div className="flex flex-col gap-4">
      <Story />
    </div>
  ),
} satisfies Meta<typeof OwnSignalResult>;

export default meta;
type Story = StoryObj<typeof meta>;

const figure = (label: string) => screen.getByText(label).closest('dl');

export const AgainstTheRecord: Story = {
  play: async () => {
    await expect(figure('Your first entries')).toHaveTextContent('50.00%');
    await expect(figure('Off-signal trades')).toHaveTextContent('−20.00');
    await expect(screen.getByText('You, late: Lost')).toBeVisible();
    await expect(screen.getByText('You skipped it')).toBeVisible();
  },
};

export const AReplay: Story = {
  render: () => (
    <ReplayResult replay={replaySignals(FINISHED.slice(0, 12), settingsIn(recordedDayOf('')))} />
  ),
  play: async () => {
    await expect(figure('Closing balance')).toHaveTextContent('From 1,000.00');
    await expect(figure('Signals traded')).toHaveTextContent('12');
    await expect(screen.getByText(/below the break-even win rate, all of them lose/)).toBeVisible();
  },
};
