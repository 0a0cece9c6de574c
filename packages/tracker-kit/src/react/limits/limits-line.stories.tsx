import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { recordedDayOf, timeOf } from '../../../test/example-days.ts';
import { judgeDay, NO_LIMITS } from '../../index.ts';
import { CurrencyProvider } from '../currency.tsx';
import { LimitBadges } from './limit-badges.tsx';
import { LimitBreaches } from './limit-breaches.tsx';
import { LimitsLine } from './limits-line.tsx';

const limits = { weekly_loss: '100.00', pause_after: 1, pause_minutes: 30, from: timeOf(0) };

const meta = {
  title: 'Tracker/LimitsLine',
  component: LimitsLine,
  args: { limits, standing: judgeDay(recordedDayOf('ll'), [limits], '-40.00'), onEdit: fn() },
  decorators: (Story) => (
    <CurrencyProvider currency="BRL">
      <div className="max-w-3xl">
        <Story />
      </div>
    </CurrencyProvider>
  ),
} satisfies Meta<typeof LimitsLine>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NoneSet: Story = {
  args: { limits: NO_LIMITS },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Set limits' }));
    await expect(args.onEdit).toHaveBeenCalledOnce();
  },
};

export const WithRoomLeft: Story = {
  play: () =>
    expect(screen.getByText('R$37.25 left of the weekly loss limit of R$100.00.')).toBeVisible(),
};

export const Passed: Story = {
  args: { standing: judgeDay(recordedDayOf('lllxl'), [limits], '-40.00') },
  play: async () => {
    await expect(screen.getByText(/is R\$5\.19 past its loss limit/)).toBeVisible();
    await expect(screen.getByText('1 trade against the weekly limit')).toBeVisible();
    await expect(screen.getByText('1 trade in a pause')).toBeVisible();
  },
};

export const OnATrade: Story = {
  render: () => (
    <div className="flex gap-2">
      <LimitBadges kinds={['weekly_loss', 'pause']} />
    </div>
  ),
  play: () => expect(screen.getByText('In a pause')).toBeVisible(),
};

export const InHistory: Story = {
  render: () => (
    <LimitBreaches
      days={[
        { date: '2026-05-14', weekly_loss: 0, pause: 3 },
        { date: '2026-05-18', weekly_loss: 2, pause: 1 },
      ]}
      hrefOf={(date) => `#${date}`}
    />
  ),
  play: () =>
    expect(screen.getByRole('link', { name: '14 May 2026 3 trades in a pause' })).toHaveAttribute(
      'href',
      '#2026-05-14',
    ),
};
