import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, logged, screen, userEvent } from '../../../../../../.storybook/test-api.ts';
import { FINISHED, NOW } from '../../../../test/example-signals.ts';
import { summarizeSignals } from '../../../signals/index.ts';
import { ChainCard, type ChainProgress } from './chain-card.tsx';
import { RecordBreakdown } from './record-breakdown.tsx';
import { RecordHeadline } from './record-headline.tsx';

const summary = summarizeSignals(FINISHED, NOW);

const meta = {
  title: 'Signals/Record',
  component: RecordHeadline,
  args: { figures: summary },
} satisfies Meta<typeof RecordHeadline>;

export default meta;
type Story = StoryObj<typeof meta>;

export const LeadsWithTheFirstEntry: Story = {
  render: (args) => (
    <div className="flex flex-col gap-4">
      <RecordHeadline {...args} />
      <RecordBreakdown summary={summary} />
    </div>
  ),
  play: async () => {
    await expect(screen.getAllByRole('definition')[0]).toHaveTextContent(
      `${summary.rates.win_percent}%`,
    );
    await expect(screen.getByText('Break-even 54.05%')).toBeVisible();
    await expect(screen.getByText(/does not yet show/)).toBeVisible();
    await userEvent.click(screen.getByRole('radio', { name: 'Asset' }));
    await expect(screen.getAllByRole('listitem')).toHaveLength(4);
  },
};

const head = { position: 168, hash: FINISHED[83]!.hash };
const STATES: ChainProgress[] = [
  { state: 'checking', checked: 42_000, total: 200_000 },
  { state: 'done', check: { fault: null, head, secret: 2 }, since: 120 },
  { state: 'done', check: { fault: { code: 'cut', position: 169 }, head, secret: 0 }, since: 170 },
  { state: 'unreached' },
];
const onRetry = logged('onRetry');

export const TheChainsCheck: Story = {
  render: () => (
    <div className="flex flex-col gap-4">
      {STATES.map((progress, index) => (
        <ChainCard
          key={index}
          progress={progress}
          url="https://example.com"
          onRetry={onRetry}
          onForget={logged('onForget')}
        />
      ))}
    </div>
  ),
  // The page has one card, and this story four of the same name.
  parameters: { a11y: { config: { rules: [{ id: 'landmark-unique', enabled: false }] } } },
  play: async () => {
    await expect(screen.getByText('42,000 of 200,000 events')).toBeVisible();
    await expect(screen.getByText('Your browser checked all 168 events')).toBeVisible();
    await expect(screen.getByText(/stops before event 169/)).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Check again' }));
    await expect(onRetry).toHaveBeenCalledOnce();
  },
};
