import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Dialog } from '../overlays/dialog.tsx';
import { toast } from './toast.ts';
import { Toaster } from './toaster.tsx';

// Kept on screen, so that there is time to look at them.
const stay = { duration: Infinity };

const meta = {
  title: 'Feedback/Toaster',
  component: Toaster,
  beforeEach: () => () => toast.dismiss(),
  render: function Examples(_, { viewMode, name }) {
    const [loadingId, setLoadingId] = useState<string>();
    const examples = {
      Blank: () => toast.blank('Nothing to export yet.'),
      Brief: () => toast.blank('Copied', { duration: 1500 }),
      Success: () => toast.success('Name updated successfully.', stay),
      Error: () =>
        toast.error('Network error. Please check your internet connection.', {
          ...stay,
          position: 'bottom-center',
        }),
      Loading: () =>
        setLoadingId(toast.loading('Sending your message...', { position: 'bottom-center' })),
      Finish: () => toast.success('Message sent successfully!', { id: loadingId }),
      Custom: () =>
        toast.custom(
          <>
            <strong>Long text.</strong> {LONG_TEXT}
          </>,
          stay,
        ),
    };
    return (
      <div className="flex flex-wrap gap-2 pt-28">
        {Object.entries(examples).map(([label, show]) => (
          <Button key={label} variant="secondary" onClick={show}>
            {label}
          </Button>
        ))}
        {/* The docs page shows every story at once, and a page needs only one Toaster. */}
        {(viewMode !== 'docs' || name === 'Blank') && <Toaster />}
      </div>
    );
  },
} satisfies Meta<typeof Toaster>;

export default meta;
type Story = StoryObj<typeof meta>;

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const toastWith = async (text: string | RegExp) => (await screen.findByText(text)).closest('li');

export const Success: Story = {
  play: async () => {
    await press('Success');
    await expect(await toastWith('Name updated successfully.')).toHaveAttribute(
      'data-y-position',
      'top',
    );
  },
};

/** A toast leaves by itself. */
export const Blank: Story = {
  parameters: noSnapshot,
  play: async () => {
    await press('Brief');
    const shown = await toastWith('Copied');
    await waitFor(() => expect(shown).not.toBeInTheDocument());
  },
};

/** Each toast dismisses the one before it. */
export const ErrorAtTheBottom: Story = {
  play: async () => {
    await press('Loading');
    const first = await toastWith('Sending your message...');
    await press('Error');
    await expect(await toastWith(/Network error/)).toHaveAttribute('data-y-position', 'bottom');
    await waitFor(() => expect(first).not.toBeInTheDocument());
  },
};

/** Pass its id to turn it into a success or an error, in place. */
export const Loading: Story = {
  play: async () => {
    await press('Loading');
    const shown = await toastWith('Sending your message...');
    await press('Finish');
    await waitFor(() => expect(shown).toHaveTextContent('Message sent successfully!'));
    await expect(shown).toHaveAttribute('data-y-position', 'bottom');
    await press('Loading');
    await waitFor(() => expect(shown).not.toBeInTheDocument());
  },
};

export const CustomWithLongText: Story = {
  play: async () => {
    await press('Custom');
    await expect(await toastWith('Long text.')).toHaveTextContent(LONG_TEXT);
  },
};

/** Over a dialog it is still read out, and dismissing it leaves the dialog open. */
export const OverADialog: Story = {
  parameters: noSnapshot,
  render: (_, { viewMode }) => (
    <>
      <Dialog title="Change Password" trigger={<Button variant="secondary">Open</Button>}>
        <Button onClick={() => toast.error('Please fill the required fields.', stay)}>Save</Button>
      </Dialog>
      {viewMode !== 'docs' && <Toaster />}
    </>
  ),
  play: async () => {
    await press('Open');
    await userEvent.click(await screen.findByRole('button', { name: 'Save' }));
    const shown = await toastWith('Please fill the required fields.');
    await press('Dismiss');
    await waitFor(() => expect(shown).not.toBeInTheDocument());
    await expect(screen.getByRole('dialog')).toHaveAttribute('data-state', 'open');
  },
};

export const DismissedByKeyboard: Story = {
  parameters: noSnapshot,
  play: async () => {
    await userEvent.keyboard('{Tab}{Tab}{Tab}{Enter}');
    const shown = await toastWith('Name updated successfully.');
    shown?.querySelector('button')?.focus();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(shown).not.toBeInTheDocument());
  },
};
