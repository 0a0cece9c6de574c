import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { EXAMPLE_INPUT } from '../../../test/example-days.ts';
import type { AnyMark } from '../../day.ts';
import type { UnsentChange } from './change-row.tsx';
import { UnsentChanges } from './unsent-changes.tsx';

// With no zone, so that the times read the same wherever the story is drawn.
const base = { date: '2026-05-18', made_at: '2026-05-18T20:10', currency: 'BRL' };

function added(id: string, minute: number, given: AnyMark): UnsentChange {
  const mark = { ...given, id, at: `2026-05-18T20:${minute}` };
  return { ...base, id, mark, change: { type: 'add', mark } };
}

const loss = added('loss', 14, { marking_type: 'loss', stake: '7.00', asset: 'EUR/USD OTC' });
const win = added('win', 16, { marking_type: 'complete', stake: '15.75' });
const reason = 'This date has no plan yet. Use Calculate first.';

const meta = {
  title: 'Tracker/UnsentChanges',
  component: UnsentChanges,
  args: { changes: [], onSendNow: fn(), onRetry: fn(), onOverride: fn(), onDiscard: fn() },
  decorators: [(Story) => <div style={{ maxWidth: 464 }}>{Story()}</div>],
} satisfies Meta<typeof UnsentChanges>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Nothing: Story = {
  play: async () => {
    await expect(screen.getByText('The server has everything')).toBeVisible();
  },
};

export const Waiting: Story = {
  args: {
    failure: 'Network error. Please check your internet connection.',
    changes: [
      { ...base, id: 'plan', change: { type: 'plan', settings: EXAMPLE_INPUT } },
      loss,
      { ...win, change: { type: 'remove', mark_id: 'win' } },
      added('cash', 30, { marking_type: 'cash', amount: '-200.00' }),
    ],
  },
  play: async ({ args }) => {
    const rows = screen.getAllByRole('listitem').map((row) => row.textContent);
    await expect(rows).toEqual([
      'Plan20:10 · 18 May 2026',
      'LossStake R$7.0020:14 · 18 May 2026 · EUR/USD OTC',
      'Win, removedStake R$15.7520:16 · 18 May 2026',
      'Withdrawal−R$200.0020:30 · 18 May 2026',
    ]);
    await userEvent.click(screen.getByRole('button', { name: 'Send now' }));
    await expect(args.onSendNow).toHaveBeenCalledOnce();
  },
};

export const Refused: Story = {
  args: {
    changes: [
      { ...loss, reason },
      { ...win, reason },
    ],
  },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Send all again' }));
    await expect(args.onRetry).toHaveBeenCalledWith(['loss', 'win']);
    await userEvent.click(screen.getByRole('button', { name: 'Discard: Loss, 20:14' }));
    await expect(args.onDiscard).not.toHaveBeenCalled();
    await userEvent.click(screen.getByRole('button', { name: 'Discard' }));
    await expect(args.onDiscard).toHaveBeenCalledWith('loss');
  },
};

export const NoteChangedElsewhere: Story = {
  args: {
    changes: [
      {
        ...base,
        id: 'note',
        change: { type: 'note', note: 'Stopped early.' },
        reason: 'The note was changed on another device. Read that text first.',
        otherNote: 'News at 14:30.',
      },
    ],
  },
  play: async ({ args }) => {
    await expect(screen.getByRole('listitem')).toHaveTextContent(/News at 14:30.+Stopped early/);
    await userEvent.click(screen.getByRole('button', { name: 'Keep both' }));
    await expect(args.onOverride).toHaveBeenCalledWith('note', {
      type: 'note',
      note: 'News at 14:30.\n\nStopped early.',
      replaces: 'News at 14:30.',
    });
  },
};
