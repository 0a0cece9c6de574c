import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { dayOf, settingsOf } from '../../../test/example-days.ts';
import { RiskPanel } from './risk-panel.tsx';

const meta = {
  title: 'Tracker/RiskPanel',
  component: RiskPanel,
  args: {
    settings: settingsOf({ stop_loss: '100' }),
    winRate: '55',
    onWinRateChange: fn(),
    className: 'max-w-sm',
  },
} satisfies Meta<typeof RiskPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

const lead = () => screen.getByText(/One lost ladder costs/);

export const ExamplePlan: Story = {
  args: { record: { trades: 29, win_percent: '62.07' } },
  play: async () => {
    await expect(lead()).toHaveTextContent(
      /721\.05, or 72\.11% .* 55% win rate .* 7\.23% .* 36\.25%/,
    );
    await expect(screen.queryByRole('button', { name: /Use my own/ })).toBeNull();
  },
};

export const AfterALostLadder: Story = {
  args: { day: dayOf('llllll') },
  play: async () => {
    await expect(screen.getByRole('alert')).toHaveTextContent('covers only 4 of the 6 stakes');
    await expect(screen.getByRole('figure')).toHaveTextContent('Stop loss in 0.00Balance 278.95');
  },
};

export const NoPlanYet: Story = { args: { settings: null } };

export const AllThreeWarnings: Story = {
  args: {
    settings: settingsOf({
      mode: 'CONSERVATIVE',
      init_balance: '100',
      target: '5',
      m_multiplier: '2',
    }),
  },
  play: () => expect(screen.getAllByRole('alert')).toHaveLength(3),
};

export const AdjustingTheWinRate: Story = {
  parameters: noSnapshot,
  args: { record: { trades: 30, win_percent: '50.00' } },
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Use my own: 50.00% of 30 trades' }));
    await expect(lead()).toHaveTextContent('57.28%');
    const field = screen.getByLabelText('Win rate');
    await userEvent.clear(field);
    await userEvent.type(field, '99');
    await expect(lead()).toHaveTextContent('under 0.01% of days');
    await userEvent.type(field, '9');
    await expect(field).toHaveAccessibleDescription('Win rate must be between 0 and 100.');
  },
};

export const AllFigures: Story = {
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'All figures' }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent('Expected a session−0.43');
  },
};
