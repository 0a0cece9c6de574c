import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from '../../../../../.storybook/test-api.ts';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import { SessionStrip } from './session-strip.tsx';

const meta = {
  title: 'Tracker/SessionStrip',
  component: SessionStrip,
  args: { total: 9, statuses: ['completed', 'exited', 'completed'] },
} satisfies Meta<typeof SessionStrip>;

export default meta;
type Story = StoryObj<typeof meta>;

export const InPlay: Story = {
  play: async () => {
    const strip = screen.getByRole('img', { name: 'Sessions: 2 completed, 1 exited, 6 pending' });
    await expect(strip.children).toHaveLength(9);
    await expect(strip.querySelector('[data-state=current]')).toHaveTextContent('4');
  },
};

export const OneSession: Story = { args: { total: 1, statuses: [] } };

export const Filled: Story = { args: { total: 3 } };

export const NoSessions: Story = {
  parameters: noSnapshot,
  args: { total: 0, statuses: [] },
  play: () => expect(screen.queryByRole('img')).toBeNull(),
};

/** It keeps to three rows, follows the current session, and the keyboard can scroll it. */
export const AThousand: Story = {
  args: {
    total: 1000,
    statuses: Array.from({ length: 640 }, (_, index) => (index % 9 ? 'completed' : 'exited')),
  },
  play: async () => {
    const strip = screen.getByRole('img');
    await waitFor(() => expect(strip).toHaveAttribute('tabindex', '0'));
    const [box, current] = [strip, screen.getByText('641')].map((each) =>
      each.getBoundingClientRect(),
    );
    await expect(box!.height).toBeLessThan(120);
    await expect(current!.top >= box!.top && current!.bottom <= box!.bottom).toBe(true);
  },
};

/** Sessions past the plan are counted, and leave none pending. */
export const MoreThanPlanned: Story = {
  parameters: noSnapshot,
  args: { total: 2 },
  play: async () => {
    const strip = screen.getByRole('img', { name: 'Sessions: 2 completed, 1 exited, 0 pending' });
    await expect(strip.children).toHaveLength(3);
  },
};
