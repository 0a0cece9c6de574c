import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { dayOf } from '../../../test/example-days.ts';
import { SessionsTable } from './sessions-table.tsx';

const meta = {
  title: 'Tracker/SessionsTable',
  component: SessionsTable,
  args: { sessions: dayOf('llwxlllwl', { stop_loss: '100' }).sessions },
} satisfies Meta<typeof SessionsTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Mixed: Story = {
  play: () =>
    expect(screen.getAllByRole('row')[1]).toHaveTextContent(
      '1Completed7.00 lost15.75 lost35.44 won+5.601,005.60',
    ),
};

export const Empty: Story = { args: { sessions: [] } };

/** A long day shows its last 30 sessions until asked for the rest. */
export const LongDay: Story = {
  parameters: noSnapshot,
  args: { sessions: dayOf('w'.repeat(33), { target: '500' }).sessions },
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Show 3 earlier sessions' }));
    await expect(screen.getAllByRole('row')).toHaveLength(34);
  },
};
