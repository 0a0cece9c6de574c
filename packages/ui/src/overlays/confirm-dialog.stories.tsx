import type { Meta, StoryObj } from '@storybook/react-vite';
import { inOwnFrame, LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { ConfirmDialog } from './confirm-dialog.tsx';

const meta = {
  title: 'Overlays/ConfirmDialog',
  component: ConfirmDialog,
  args: {
    open: true,
    onOpenChange: fn(),
    onConfirm: fn(),
    title: 'Reset this day?',
    description: 'Its plan and every mark will be deleted. This cannot be undone.',
  },
  parameters: inOwnFrame,
  render: (args) => (
    <>
      <Button variant="secondary" onClick={() => args.onOpenChange(true)}>
        Open
      </Button>
      <ConfirmDialog {...args} />
    </>
  ),
  play: async ({ args }) => {
    await expect(await screen.findByRole('alertdialog')).toHaveAccessibleName(args.title);
  },
} satisfies Meta<typeof ConfirmDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

async function show() {
  await userEvent.click(await screen.findByRole('button', { name: 'Open' }));
  return screen.findByRole('alertdialog');
}

/** Cancel has the focus first, so a stray Enter destroys nothing. */
export const Warning: Story = {
  args: {
    type: 'warning',
    confirmLabel: 'Reset Day',
    confirmVariant: 'danger',
    cancelLabel: 'Cancel',
  },
  play: async ({ args }) => {
    await screen.findByRole('alertdialog');
    await userEvent.keyboard('{Escape}');
    await show();
    await waitFor(() => expect(screen.getByRole('button', { name: 'Cancel' })).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Open' })).toHaveFocus());
    await expect(args.onConfirm).not.toHaveBeenCalled();
    await show();
    await userEvent.click(screen.getByRole('button', { name: 'Reset Day' }));
    await expect(args.onConfirm).toHaveBeenCalledTimes(1);
  },
};

export const Success: Story = {
  args: {
    type: 'success',
    title: 'Request sent successfully!',
    description: 'Please check your email and verify the otp.',
    confirmLabel: 'Continue',
  },
};

export const Failure: Story = {
  args: {
    type: 'error',
    title: 'Payment Failed',
    description: 'The card was declined.',
    confirmLabel: 'Try Again',
    cancelLabel: 'Cancel',
  },
};

export const InfoWithLongText: Story = {
  args: { type: 'info', title: LONG_TEXT, description: LONG_TEXT },
};

/** While busy it can be neither confirmed again nor dismissed. */
export const Busy: Story = {
  args: { ...Warning.args, busy: true },
  play: async ({ args }) => {
    const dialog = await screen.findByRole('alertdialog');
    await userEvent.click(screen.getByRole('button', { name: 'Reset Day' }));
    await userEvent.keyboard('{Escape}');
    await expect(dialog).toBeInTheDocument();
    await expect(args.onConfirm).not.toHaveBeenCalled();
  },
};
