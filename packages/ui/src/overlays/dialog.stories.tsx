import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { LONG_TEXT, noSnapshot, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { toast } from '../feedback/toast.ts';
import { Toaster } from '../feedback/toaster.tsx';
import { DatePicker } from '../forms/date-picker.tsx';
import { Select } from '../forms/select.tsx';
import { TextField } from '../forms/text-field.tsx';
import { Dialog, DialogClose, DialogFooter } from './dialog.tsx';
import { Menu, MenuItem } from './menu.tsx';

const meta = {
  title: 'Overlays/Dialog',
  component: Dialog,
  subcomponents: { DialogFooter, DialogClose },
  args: {
    title: 'Update Plan',
    description: "The plan's days are added to those left.",
    trigger: <Button variant="secondary">Open</Button>,
  },
  render: function UpdatePlan(args) {
    const [plan, setPlan] = useState('');
    return (
      <Dialog {...args}>
        <div className="grid gap-4">
          <TextField label="Email" readOnly value="trader@example.com" />
          <Select
            label="Plan"
            placeholder="Choose Plan"
            options={[{ value: 'monthly', label: 'Monthly' }]}
            value={plan}
            onValueChange={setPlan}
          />
        </div>
        <DialogFooter>
          <DialogClose>Cancel</DialogClose>
          <Button>Update Plan</Button>
        </DialogFooter>
      </Dialog>
    );
  },
} satisfies Meta<typeof Dialog>;

export default meta;
type Story = StoryObj<typeof meta>;

async function open() {
  await userEvent.click(screen.getByRole('button', { name: 'Open' }));
  return screen.findByRole('dialog');
}

/** It starts in its first editable field, keeps the focus inside and locks the page's scroll. */
export const WithAForm: Story = {
  play: async () => {
    const dialog = await open();
    await expect(dialog).toHaveAccessibleName('Update Plan');
    await waitFor(() => expect(screen.getByRole('combobox')).toHaveFocus());
    await expect(document.body).toHaveStyle({ overflow: 'hidden' });
    for (let stop = 0; stop < 5; stop++) await userEvent.tab();
    await expect(screen.getByRole('combobox')).toHaveFocus();
  },
};

/** Escape closes one layer at a time. */
export const WithASelect: Story = {
  parameters: noSnapshot,
  play: async () => {
    const dialog = await open();
    await userEvent.click(screen.getByRole('combobox'));
    await waitFor(() => expect(screen.getByRole('option')).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.getByRole('combobox')).toHaveFocus());
    await expect(dialog).toBeInTheDocument();
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.getByRole('button', { name: 'Open' })).toHaveFocus());
  },
};

/** Opened by state alone, it still returns the focus: to a button, or to a menu's button. */
export const WithoutATrigger: Story = {
  parameters: noSnapshot,
  render: function Controlled() {
    const [isOpen, setOpen] = useState(false);
    return (
      <div className="flex gap-2">
        <Button variant="secondary" onClick={() => setOpen(true)}>
          Open
        </Button>
        <Menu trigger={<Button variant="secondary">More</Button>}>
          <MenuItem onSelect={() => setOpen(true)}>Rename</MenuItem>
        </Menu>
        <Dialog title="Rename" open={isOpen} onOpenChange={setOpen}>
          <TextField label="Name" />
        </Dialog>
      </div>
    );
  },
  play: async () => {
    await userEvent.click(screen.getByRole('button', { name: 'More' }));
    await userEvent.click(await screen.findByRole('menuitem'));
    await waitFor(() => expect(screen.getByRole('textbox')).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.getByRole('button', { name: 'More' })).toHaveFocus());
    await expect(document.body).toHaveStyle({ pointerEvents: 'auto' });

    await open();
    await userEvent.click(screen.getByRole('button', { name: 'Close dialog' }));
    await waitFor(() => expect(screen.getByRole('button', { name: 'Open' })).toHaveFocus());
  },
};

/** Taller than the screen, it scrolls as a whole, from its top. */
export const LongText: Story = {
  globals: onPhone,
  args: { title: LONG_TEXT, description: undefined, size: 'sm' },
  render: (args) => (
    <Dialog {...args}>
      {Array.from({ length: 16 }, (_, index) => (
        <p key={index}>{LONG_TEXT}</p>
      ))}
      <DialogFooter>
        <DialogClose>Close</DialogClose>
      </DialogFooter>
    </Dialog>
  ),
  play: async () => {
    const dialog = await open();
    await waitFor(() => expect(dialog).toHaveFocus());
    await expect(dialog.getBoundingClientRect().top).toBeGreaterThan(0);
    await expect(dialog.parentElement?.scrollHeight).toBeGreaterThan(innerHeight);
  },
};

/** Every overlay is drawn inside the document, so all work while the document is in full screen. */
export const InFullScreen: Story = {
  parameters: noSnapshot,
  render: function FullScreen() {
    const [day, setDay] = useState('');
    const [date, setDate] = useState('2026-05-18');
    return (
      <div className="flex flex-wrap gap-2">
        <Button
          variant="secondary"
          onClick={() => void document.documentElement.requestFullscreen()}
        >
          Full screen
        </Button>
        <Dialog title="Choose a day" trigger={<Button>Open</Button>}>
          <div className="grid gap-4">
            <Select
              label="Day"
              placeholder="Select a Day"
              options={[{ value: 'Monday', label: 'Monday' }]}
              value={day}
              onValueChange={setDay}
            />
            <DatePicker label="Date" value={date} onValueChange={setDate} />
          </div>
          <DialogFooter>
            <Button onClick={() => toast.success(`Saved ${day} ${date}`, { duration: Infinity })}>
              Save
            </Button>
          </DialogFooter>
        </Dialog>
        <Toaster />
      </div>
    );
  },
};
