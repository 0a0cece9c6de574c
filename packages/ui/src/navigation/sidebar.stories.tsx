import type { Meta, StoryObj } from '@storybook/react-vite';
import { BookOpen, ChartLine, Mail, Settings } from 'lucide-react';
import {
  inOwnFrame,
  LONG_TEXT,
  noSnapshot,
  onDesktop,
  wholePage,
} from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Logo } from '../display/logo.tsx';
import { Sidebar } from './sidebar.tsx';

const meta = {
  title: 'Navigation/Sidebar',
  component: Sidebar,
  parameters: { ...wholePage },
  globals: onDesktop,
  args: {
    brand: <Logo name="S.O Tracker" />,
    activeHref: '#tracker',
    items: [
      { label: 'Tracker', href: '#tracker', icon: <ChartLine /> },
      {
        label: 'Tutorials',
        icon: <BookOpen />,
        items: [
          { label: 'Broker setup', href: '#setup' },
          { label: LONG_TEXT, href: '#long' },
        ],
      },
      { label: 'Settings', icon: <Settings />, items: [{ label: 'Profile', href: '#profile' }] },
      { label: 'Contact', href: '#contact', icon: <Mail /> },
    ],
  },
} satisfies Meta<typeof Sidebar>;

export default meta;
type Story = StoryObj<typeof meta>;

const hasWidth = (width: number) =>
  waitFor(() => expect(screen.getByRole('complementary').offsetWidth).toBe(width));

/** One submenu is open at a time. */
export const Expanded: Story = {
  play: async () => {
    await hasWidth(290);
    await expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Tracker');
    await userEvent.click(screen.getByRole('button', { name: 'Settings' }));
    await userEvent.tab({ shift: true });
    await userEvent.keyboard('{Enter}');
    await expect(screen.getByRole('button', { expanded: true })).toHaveTextContent('Tutorials');
    await expect(screen.queryByRole('link', { name: 'Profile' })).toBeNull();
  },
};

/** The rail widens over the page while the pointer or the keyboard's focus is in it. */
export const Collapsed: Story = {
  args: { collapsed: true },
  play: async () => {
    await hasWidth(90);
    await userEvent.hover(screen.getByRole('complementary'));
    await hasWidth(290);
    await userEvent.unhover(screen.getByRole('complementary'));
    await hasWidth(90);
    await userEvent.tab();
    await hasWidth(290);
    screen.getByRole('link', { name: 'Tracker' }).blur();
    await hasWidth(90);
  },
};

/** The submenu that holds the current page starts open. */
export const ActiveInASubmenu: Story = {
  args: { activeHref: '#profile' },
  play: async () => {
    await expect(screen.getByRole('link', { current: 'page' })).toHaveTextContent('Profile');
  },
};

/** With no `onMobileOpenChange` to tell, the overlay closes itself. */
export const OverlayWithoutAListener: Story = {
  parameters: { ...noSnapshot, ...inOwnFrame },
  args: { mobileOpen: true, onMobileOpenChange: undefined },
  play: async () => {
    await userEvent.click(await screen.findByRole('button', { name: 'Close navigation' }));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

/** With both props the caller holds the state, and is told to close it. */
export const OverlayHeldByTheCaller: Story = {
  ...OverlayWithoutAListener,
  args: { mobileOpen: true, onMobileOpenChange: fn() },
  play: async (context) => {
    await OverlayWithoutAListener.play?.(context);
    await expect(context.args.onMobileOpenChange).toHaveBeenCalledWith(false);
  },
};
