import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { settingsOf } from '../../../test/example-days.ts';
import { assessRisk } from '../../index.ts';
import { LadderChart } from './ladder-chart.tsx';

const meta = {
  title: 'Tracker/LadderChart',
  component: LadderChart,
  args: { steps: assessRisk(settingsOf()).steps, balance: '1000.00' },
} satisfies Meta<typeof LadderChart>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithAStopLoss: Story = {
  args: { stopLoss: '100.00', currentStep: 4 },
  play: () =>
    expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent(
      '79.74, total if lost 137.93, past the stop loss',
    ),
};

export const BeyondTheBalance: Story = {
  args: { steps: assessRisk(settingsOf({ m_multiplier: '3' })).steps },
};
