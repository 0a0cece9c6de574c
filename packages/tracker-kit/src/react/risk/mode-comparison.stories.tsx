import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { settingsOf } from '../../../test/example-days.ts';
import { ModeComparison } from './mode-comparison.tsx';

const meta = {
  title: 'Tracker/ModeComparison',
  component: ModeComparison,
  args: { settings: settingsOf(), winPercent: '55' },
} satisfies Meta<typeof ModeComparison>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FiveModes: Story = {
  play: async () => {
    await expect(screen.getAllByRole('rowheader')).toHaveLength(5);
    await expect(screen.getByRole('row', { current: true })).toHaveTextContent(
      'MODERATE721.057.23%36.25%72.11%−3.907.006 of 69',
    );
  },
};

export const AModeThatCannotReachTheTarget: Story = {
  args: { settings: settingsOf({ target: '2000' }) },
};

export const ALadderThatOneWinUnlocks: Story = {
  args: { settings: settingsOf({ broker_percent: '70', m_multiplier: '2.43' }) },
  play: () =>
    expect(screen.getByRole('row', { current: true })).toHaveTextContent('MODERATE1,002.83'),
};

export const Soros: Story = {
  args: { settings: settingsOf({ method: 'soros', max_steps: 3 }) },
  play: () =>
    expect(screen.getByRole('row', { current: true })).toHaveTextContent(/−0\.42.*−14\.00/),
};
