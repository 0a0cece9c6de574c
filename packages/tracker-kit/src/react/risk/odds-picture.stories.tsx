import type { Meta, StoryObj } from '@storybook/react-vite';
import { withLargeText } from '../../../../../.storybook/reader-settings.ts';
import { noSnapshot, onPhone } from '../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { EXAMPLE_CYCLE } from '../../../test/example-cycle.ts';
import { settingsOf } from '../../../test/example-days.ts';
import { dayOdds, type SettingsInput } from '../../index.ts';
import { CurrencyProvider } from '../currency.tsx';
import { OddsPicture } from './odds-picture.tsx';

const at = (winPercent: string, changes: SettingsInput = {}) => ({
  winPercent,
  odds: dayOdds(settingsOf(changes), winPercent),
});

const meta = {
  title: 'Tracker/OddsPicture',
  component: OddsPicture,
  args: { ...at('50'), className: 'max-w-sm' },
} satisfies Meta<typeof OddsPicture>;

export default meta;
type Story = StoryObj<typeof meta>;

const picture = () => screen.getByRole('group', { name: 'Odds of a day' });
const shows = (text: string | RegExp) => () => expect(picture()).toHaveTextContent(text);

export const Ladder: Story = {
  play: shows(/Reach target87%.*Fall short10%avg −6.*Get stopped3%.*−50\.35Worst day−999\.20/),
};

export const Flat: Story = {
  args: at('60', { max_steps: 1 }),
  play: shows(/target1%.*short99%.*stopped0%.*\+5\.04Worst day−63\.00/),
};

/** Nine wins in a row are unlikely, and a stop is impossible. */
export const UnlikelyIsNotImpossible: Story = {
  args: at('50', { max_steps: 1 }),
  play: shows(/target<1%.*short>99%.*stopped0%/),
};

export const RecoverWithAStopLoss: Story = {
  args: at('55', { method: 'recover', stop_loss: '100' }),
  play: shows(/target47%.*stopped53%/),
};

export const Soros: Story = {
  args: at('55', { method: 'soros', max_steps: 3, stop_loss: '30' }),
  play: shows(/target3%.*−0\.42Worst day−14\.00/),
};

export const MasanielloInAWideForm: Story = {
  args: { ...at('55', EXAMPLE_CYCLE), className: 'max-w-2xl' },
  render: (args) => (
    <CurrencyProvider currency="BRL">
      <OddsPicture {...args} />
    </CurrencyProvider>
  ),
  play: shows(/target58%.*−R\$2\.85Worst day−R\$200\.00/),
};

export const Simulated: Story = {
  args: {
    odds: {
      ...meta.args.odds,
      basis: 'simulated',
      margin_percent: '0.40',
      expected_margin: '2.15',
    },
  },
  play: shows('Simulated: ±0.4 points, average day ±2.15.'),
};

export const CertainAtAWinRateOf100: Story = {
  parameters: noSnapshot,
  args: at('100'),
  play: shows(/target100%.*short0%—.*stopped0%—/),
};

const IN_MILLIONS = at('50', { init_balance: '50000000', target: '2500000' }).odds;

export const EveryStateIsAsTall: Story = {
  args: { onRetry: fn(), className: 'w-72' },
  render: (args) => (
    <div className="flex flex-wrap items-start gap-8">
      {([args.odds, IN_MILLIONS, 'no_plan', 'waiting', 'failed'] as const).map((odds, index) => (
        <CurrencyProvider key={index} currency="IDR">
          <OddsPicture {...args} odds={odds} />
        </CurrencyProvider>
      ))}
    </div>
  ),
  play: async ({ args }) => {
    const heights = screen.getAllByRole('group').map((group) => group.offsetHeight);
    await expect(heights).toEqual(Array(5).fill(heights[0]));
    await userEvent.click(screen.getByRole('button', { name: 'Try again' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};

export const LargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  play: () => expect(picture().scrollWidth).toBeLessThanOrEqual(picture().clientWidth),
};
