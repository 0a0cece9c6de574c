import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../../.storybook/test-api.ts';
import { NoteList } from './note-list.tsx';

const meta = {
  title: 'History/NoteList',
  component: NoteList,
  args: {
    notes: [
      { date: '2026-05-18', note: 'News at 13:30 moved every pair.\nWait it out next time.' },
      { date: '2026-05-17', note: '<b>A day off.</b>' },
    ],
    search: '',
    hrefOf: (date) => `#${date}`,
    onSearchChange: fn(),
  },
} satisfies Meta<typeof NoteList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const TwoNotes: Story = {
  play: async ({ args }) => {
    await expect(screen.getByRole('link', { name: /^Sunday/ })).toHaveTextContent(
      '<b>A day off.</b>',
    );
    await userEvent.type(screen.getByRole('searchbox'), 'n');
    await expect(args.onSearchChange).toHaveBeenCalledWith('n');
  },
};

export const NoMatch: Story = {
  args: { notes: [], search: 'revenge' },
  play: () => expect(screen.getByText('No note has these words')).toBeVisible(),
};
