import type { Meta, StoryObj } from '@storybook/react-vite';
import { LogOut, User } from 'lucide-react';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { MenuItem } from './menu.tsx';
import { UserMenu } from './user-menu.tsx';

const meta = {
  title: 'Overlays/UserMenu',
  component: UserMenu,
  args: { name: 'Sample Trader', email: 'trader@example.com', children: null },
  render: (args) => (
    <UserMenu {...args}>
      <MenuItem asChild>
        <a href="#profile">
          <User /> Profile
        </a>
      </MenuItem>
      <MenuItem>
        <LogOut /> Sign out
      </MenuItem>
    </UserMenu>
  ),
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button'));
    await expect(await screen.findByRole('menu')).toHaveTextContent(args.email);
  },
} satisfies Meta<typeof UserMenu>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {};

export const LongText: Story = {
  args: {
    name: 'Sample Trader With Several More Given Names',
    email: 'one-unbroken-address-that-goes-on@subdomain.example.com',
  },
};

export const ClosesOnAnOutsideClick: Story = {
  parameters: noSnapshot,
  play: async ({ canvasElement }) => {
    await userEvent.click(screen.getByRole('button'));
    const menu = await screen.findByRole('menu');
    await userEvent.click(canvasElement);
    await waitFor(() => expect(menu).not.toBeInTheDocument());
  },
};

export const ByKeyboard: Story = {
  parameters: noSnapshot,
  play: async () => {
    await userEvent.keyboard('{Tab}{Enter}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Profile' })).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}');
    await waitFor(() => expect(screen.getByRole('menuitem', { name: 'Sign out' })).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.getByRole('button')).toHaveFocus());
  },
};
