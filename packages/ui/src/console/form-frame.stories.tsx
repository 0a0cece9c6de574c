import type { Meta, StoryObj } from '@storybook/react-vite';
import type { SyntheticEvent } from 'react';
import { inOwnFrame, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { TextField } from '../forms/text-field.tsx';
import { Dialog } from '../overlays/dialog.tsx';
import { FormFrame } from './form-frame.tsx';

const submitted = fn();

const meta = {
  title: 'Console/FormFrame',
  component: FormFrame,
  args: {
    className: 'max-w-lg',
    children: <TextField label="Title" />,
    onSubmit(event: SyntheticEvent) {
      event.preventDefault();
      submitted();
    },
  },
} satisfies Meta<typeof FormFrame>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AfterAFailure: Story = {
  args: { error: 'The server did not confirm this. Please try again.' },
  play: async () => {
    await expect(screen.getByRole('alert')).toHaveTextContent('did not confirm');
    await userEvent.click(screen.getByRole('button', { name: 'Save Changes' }));
    await expect(submitted).toHaveBeenCalledOnce();
  },
};

export const BusySubmitsNoMore: Story = {
  args: { busy: true },
  parameters: noSnapshot,
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'Save Changes' }));
    await userEvent.type(screen.getByLabelText('Title'), 'Risk{Enter}');
    await expect(submitted).not.toHaveBeenCalled();
  },
};

export const CancelClosesItsDialog: Story = {
  args: { inDialog: true, submitLabel: 'Add section' },
  parameters: { ...noSnapshot, ...inOwnFrame },
  render: (args) => (
    <Dialog defaultOpen title="New section">
      <FormFrame {...args} />
    </Dialog>
  ),
  play: async () => {
    await userEvent.click(await screen.findByRole('button', { name: 'Cancel' }));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    await expect(submitted).not.toHaveBeenCalled();
  },
};
