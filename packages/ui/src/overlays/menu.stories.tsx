import type { Meta, StoryObj } from '@storybook/react-vite';
import { Copy, Download, Trash2 } from 'lucide-react';
import { LONG_TEXT, noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, logged, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Menu, MenuItem, MenuLabel, MenuSeparator } from './menu.tsx';

const onExport = logged('onExport');
const onDelete = logged('onDelete');

const meta = {
  title: 'Overlays/Menu',
  component: Menu,
  subcomponents: { MenuItem, MenuLabel, MenuSeparator },
  args: { align: 'start', trigger: <Button variant="secondary">Actions</Button>, children: null },
  render: (args) => (
    <Menu {...args}>
      <MenuLabel>This day</MenuLabel>
      <MenuItem onSelect={onExport}>
        <Download /> Export
      </MenuItem>
      <MenuItem disabled>
        <Copy /> Duplicate
      </MenuItem>
      <MenuItem asChild>
        <a href="#long">{LONG_TEXT}</a>
      </MenuItem>
      <MenuSeparator />
      <MenuItem tone="danger" onSelect={onDelete}>
        <Trash2 /> Delete
      </MenuItem>
    </Menu>
  ),
} satisfies Meta<typeof Menu>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  play: async () => {
    await userEvent.click(screen.getByRole('button'));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Export' }));
    await expect(onExport).toHaveBeenCalledTimes(1);
    await waitFor(() => expect(screen.getByRole('button')).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Export' })).toHaveFocus());
  },
};

export const ByKeyboard: Story = {
  parameters: noSnapshot,
  play: async () => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Export' })).toHaveFocus());
    await userEvent.keyboard('{End}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Delete' })).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await expect(onDelete).toHaveBeenCalledTimes(1);
    await waitFor(() => expect(screen.getByRole('button')).toHaveFocus());
  },
};
