import type { Meta, StoryObj } from '@storybook/react-vite';
import { withLargeText } from '../../../../../../.storybook/reader-settings.ts';
import { onDesktop, onPhone } from '../../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../../.storybook/test-api.ts';
import { settingsOf } from '../../../../test/example-days.ts';
import { methodPlans, modePlans, monthAhead, type ComparedPlan } from '../../../index.ts';
import { PlanComparison } from './plan-comparison.tsx';

const withMonths = (plans: ComparedPlan[]) =>
  plans.map((plan) => ({
    ...plan,
    month: plan.checked.ok ? monthAhead(plan.checked.settings, '55') : null,
  }));

const settings = settingsOf();

const meta = {
  title: 'Tracker/PlanComparison',
  component: PlanComparison,
  globals: onDesktop,
  args: {
    by: 'method',
    settings,
    plans: withMonths(methodPlans(settings)),
    winRate: '55',
    record: { trades: 120, win_percent: '55.00' },
    onWinRateChange: fn(),
    onUsePlan: fn(),
  },
} satisfies Meta<typeof PlanComparison>;

export default meta;
type Story = StoryObj<typeof meta>;

const rowOf = (name: RegExp) => screen.getByRole('rowheader', { name }).closest('tr');
const fitsItsWidth = () => expect(screen.queryByRole('group', { name: /scrollable/ })).toBeNull();

export const SixMethods: Story = {
  play: async ({ args }) => {
    await expect(screen.getByRole('note')).toHaveTextContent(
      /^No method changes the mean result per unit staked.* 55\.56%, all of them lose\.$/,
    );
    await expect(screen.getByRole('row', { current: true })).toBe(rowOf(/^Ladder/));
    await expect(rowOf(/^Masaniello/)).toHaveTextContent(
      /Capital 100\.00, to win 5 of 10.*Target58%.*−2\.85.*−200\.00.*−100\.00/,
    );
    await userEvent.click(screen.getByRole('button', { name: 'Use this plan: Soros' }));
    await expect(args.onUsePlan).toHaveBeenCalledWith(
      settingsOf({ method: 'soros', max_steps: 2 }),
    );
  },
};

export const TheFanOfAnotherMethod: Story = {
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Flat', pressed: false }));
    await expect(screen.getByRole('figure')).toHaveTextContent(
      `Middle outcome${args.plans[0]!.month!.fan[30]!.p50}`,
    );
    await expect(screen.getByRole('figure')).toHaveTextContent('Chance of losing half<1%');
  },
};

export const FiveModesOneOfWhichCannotWork: Story = {
  args: { by: 'mode', settings: settingsOf({ target: '2000' }) },
  render: (args) => (
    <PlanComparison
      {...args}
      plans={modePlans(args.settings).map((plan) => ({ ...plan, month: null }))}
    />
  ),
  play: async () => {
    await expect(screen.getByRole('table', { name: 'The five modes' })).toHaveAttribute(
      'aria-busy',
      'true',
    );
    await expect(rowOf(/^CONSERVATIVE/)).toHaveTextContent('Target needs 1,667 sessions');
  },
};

export const CardsOnAPhone: Story = { globals: onPhone, play: fitsItsWidth };

export const LargeText: Story = { globals: onPhone, beforeEach: withLargeText, play: fitsItsWidth };
