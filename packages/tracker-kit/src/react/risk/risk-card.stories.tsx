import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { translatePage } from '../../../../../.storybook/reader-settings.ts';
import { noSnapshot, onPhone } from '../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { EXAMPLE_CYCLE } from '../../../test/example-cycle.ts';
import { dayOf, settingsOf } from '../../../test/example-days.ts';
import { replayDay, type SettingsInput } from '../../index.ts';
import { CurrencyProvider } from '../currency.tsx';
import { RiskCard } from './risk-card.tsx';
import { RiskPanel } from './risk-panel.tsx';

const meta = {
  title: 'Tracker/RiskCard',
  component: RiskCard,
  args: { settings: settingsOf(), winRate: '50', onWinRateChange: fn(), className: 'max-w-sm' },
} satisfies Meta<typeof RiskCard>;

export default meta;
type Story = StoryObj<typeof meta>;

function running(letters: string, changes: SettingsInput) {
  const day = dayOf(letters, changes);
  return { settings: day, day };
}

const card = () => screen.getByRole('region', { name: 'Ladder and risk' });
const due = () => screen.getByRole('listitem', { current: 'step' });

export const LadderNearTheStopLoss: Story = {
  args: running('wlll', { stop_loss: '100' }),
  play: async () => {
    await expect(screen.getByRole('figure')).toHaveTextContent('Stop loss in 47.41Balance 947.41');
    await expect(due()).toHaveTextContent('79.74, total if lost 137.93, past the stop loss');
  },
};

export const ALadderThatOneWinUnlocks: Story = {
  args: running('w', { broker_percent: '70', m_multiplier: '2.43' }),
  play: async () => {
    await expect(card()).toHaveTextContent('One lost ladder costs 1,002.83, or 100.28%');
    await userEvent.click(screen.getByRole('button', { name: 'All figures' }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent(
      'Worst case of a session−1,002.83',
    );
  },
};

export const AfterALargerStakeThanSuggested: Story = {
  args: { day: replayDay(settingsOf(), [{ marking_type: 'loss', stake: '14.00' }]) },
  play: async () => {
    await expect(due()).toHaveTextContent('31.50, total if lost 45.50');
    await expect(screen.getByRole('alert')).toHaveTextContent('this session can lose 1,442.06');
  },
};

export const Flat: Story = {
  args: running('', { max_steps: 1, m_multiplier: '' }),
  play: async () => {
    await expect(card()).toHaveTextContent('Each session is one stake of 7.00');
    await expect(screen.queryByRole('alert')).toBeNull();
  },
};

export const Recover: Story = {
  args: running('l', { method: 'recover', broker_percent: '74' }),
  play: async () => {
    await expect(due()).toHaveTextContent('16.46, total if lost 23.46');
    await expect(card()).toHaveTextContent('These stakes are for a payout of 74%');
  },
};

export const Soros: Story = {
  args: running('w', { method: 'soros', max_steps: 3 }),
  play: async () => {
    await expect(card()).toHaveTextContent(/3 wins in a row make 33\.82\..* at most 7\.00/);
    await expect(due()).toHaveTextContent('12.60, total if won +15.68');
  },
};

export const Masaniello: Story = {
  args: running('wl', { ...EXAMPLE_CYCLE, max_steps: 30, wins_needed: 14 }),
  play: async () => {
    await expect(card()).toHaveTextContent(/Winning 14 of 30 trades.* capital of 100\.00/);
    const rows = screen.getAllByRole('listitem');
    await expect(rows).toHaveLength(12);
    await expect(rows[0]).toBe(due());
    await expect(rows[11]).toHaveTextContent('cycle if lost −100.00');
  },
};

export const AWorstCaseInMillionsStaysOnOneLine: Story = {
  parameters: noSnapshot,
  globals: onPhone,
  args: { settings: settingsOf({ init_balance: '15000000', stake_step: '1000' }) },
  decorators: (Story) => (
    <CurrencyProvider currency="IDR">
      <Story />
    </CurrencyProvider>
  ),
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'All figures' }));
    const worst = await screen.findByText('−IDR 10,806,000');
    await expect(worst.offsetHeight).toBe(screen.getByText('6 of 6').offsetHeight);
  },
};

export const WithTheTradersOwnRate: Story = {
  args: { winRate: '50.00', record: { trades: 100, win_percent: '50.00' } },
  play: () => expect(card()).toHaveTextContent(/50\.00% of 100 trades.* 40\.38% to 59\.62%/),
};

export const TrueInATranslatedPage: Story = {
  parameters: noSnapshot,
  render: function Changing() {
    const [winRate, setWinRate] = useState('50');
    const plan = winRate === '50' ? running('l', {}) : running('w', EXAMPLE_CYCLE);
    return <RiskPanel {...plan} winRate={winRate} onWinRateChange={setWinRate} />;
  },
  play: async () => {
    translatePage();
    await userEvent.type(screen.getByLabelText('Win rate'), '{Backspace}5');
    await expect(card()).toHaveTextContent(/55% win rate.*58%.*−2\.85.*Winning 5 of 10 trades/);
    await expect(card()).not.toHaveTextContent(/721\.05|999\.20/);
  },
};
