import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { noSnapshot } from '../../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../../.storybook/test-api.ts';
import { NoteCard } from './note-card.tsx';

const meta = {
  title: 'Tracker/NoteCard',
  component: NoteCard,
  args: {
    note: 'Waited for the signal.',
    draft: undefined,
    onDraftChange: fn(),
    onSave: fn(),
    className: 'max-w-sm',
  },
  render: function Writable(args) {
    const [saved, setSaved] = useState<{ over: string; text: string }>();
    return (
      <NoteCard
        {...args}
        note={saved?.over === args.note ? saved.text : args.note}
        onSave={(draft) => {
          args.onSave(draft);
          setSaved({ over: args.note, text: draft.text });
          args.onDraftChange(undefined);
        }}
      />
    );
  },
} satisfies Meta<typeof NoteCard>;

export default meta;
type Story = StoryObj<typeof meta>;

const field = () => screen.getByRole('textbox', { name: 'Note on the day' });

export const Written: Story = {
  play: async ({ args }) => {
    await userEvent.type(field(), ' Twice.');
    await userEvent.click(screen.getByRole('button', { name: 'Save note' }));
    await expect(args.onSave).toHaveBeenCalledTimes(1);
    await expect(args.onSave).toHaveBeenCalledWith({
      text: 'Waited for the signal. Twice.',
      replaces: 'Waited for the signal.',
    });
  },
};

export const Loading: Story = {
  args: { loading: true, note: '', draft: { text: 'Patient today', replaces: '' } },
  play: async ({ args }) => {
    await expect(field()).toBeDisabled();
    await userEvent.click(screen.getByRole('button', { name: 'Save note' }));
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const TooLong: Story = {
  args: { draft: { text: 'no '.repeat(667), replaces: 'Waited for the signal.' } },
  play: () =>
    expect(field()).toHaveAccessibleDescription(
      'The note is too long to save: 2,001 of 2,000 characters.',
    ),
};

export const ChangedElsewhere: Story = {
  args: { draft: { text: 'Patient today', replaces: '' } },
  play: async ({ args }) => {
    await userEvent.type(field(), '.');
    await userEvent.tab();
    await expect(screen.getByRole('alert')).toHaveTextContent('Waited for the signal.');
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const KeepingBoth: Story = {
  parameters: noSnapshot,
  args: ChangedElsewhere.args,
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Keep both' }));
    await expect(field()).toHaveValue('Waited for the signal.\n\nPatient today');
    await expect(screen.queryByRole('alert')).toBeNull();
  },
};
