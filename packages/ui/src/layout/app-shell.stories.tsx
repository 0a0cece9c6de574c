import type { Meta, StoryObj } from '@storybook/react-vite';
import { BookOpen, ChartLine, CreditCard, Mail, Maximize } from 'lucide-react';
import { useState } from 'react';
import {
  LONG_TEXT,
  noSnapshot,
  onDesktop,
  onPhone,
  onTablet,
  wholePage,
} from '../../../../.storybook/story-presets.ts';
import { expect, logged, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { ThemeSwitch } from '../actions/theme-switch.tsx';
import { Card } from '../display/card.tsx';
import { Logo } from '../display/logo.tsx';
import { TextField } from '../forms/text-field.tsx';
import { Breadcrumb } from '../navigation/breadcrumb.tsx';
import { MenuItem } from '../overlays/menu.tsx';
import { UserMenu } from '../overlays/user-menu.tsx';
import { AppShell } from './app-shell.tsx';
import { PageHeader } from './page-header.tsx';

const meta = {
  title: 'Layout/AppShell',
  component: AppShell,
  parameters: { ...wholePage },
  args: {
    brand: <Logo name="S.O Tracker" />,
    activeHref: '#tracker',
    items: [
      { label: 'Tracker', href: '#tracker', icon: <ChartLine /> },
      {
        label: 'Tutorials',
        href: '#tutorials',
        icon: <BookOpen />,
        onClick: (event) => event.preventDefault(),
      },
      { label: 'Pricing', href: '#pricing', icon: <CreditCard /> },
      { label: 'Contact', href: '#contact', icon: <Mail /> },
    ],
    topBar: <Breadcrumb items={[{ label: 'Home', href: '#tracker' }, { label: 'Tracker' }]} />,
    actions: (
      <>
        <ThemeSwitch theme="light" onThemeChange={logged('onThemeChange')} />
        <UserMenu name="Sample Trader" email="trader@example.com">
          <MenuItem>Sign out</MenuItem>
        </UserMenu>
      </>
    ),
    children: null,
  },
  render: function Page(args) {
    const [isToggled, setToggled] = useState(false);
    return (
      <AppShell {...args} fullScreen={Boolean(args.fullScreen) !== isToggled}>
        <PageHeader
          title="Tracker"
          actions={
            <Button variant="secondary" onClick={() => setToggled(!isToggled)}>
              <Maximize /> Full screen
            </Button>
          }
        />
        <Card title="Plan" className="mt-4">
          <TextField label="Target" numeric className="max-w-40" />
        </Card>
      </AppShell>
    );
  },
} satisfies Meta<typeof AppShell>;

export default meta;
type Story = StoryObj<typeof meta>;

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const sidebarIs = (width: number) =>
  waitFor(() => expect(screen.getByRole('complementary').offsetWidth).toBe(width));

export const Default: Story = {
  play: async () => {
    await userEvent.tab();
    await expect(screen.getByRole('button', { name: 'Skip to content' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(screen.getByRole('main')).toHaveFocus();
  },
};

export const Collapsing: Story = {
  globals: onDesktop,
  parameters: noSnapshot,
  play: async () => {
    await press('Collapse sidebar');
    await sidebarIs(90);
    await press('Expand sidebar');
    await sidebarIs(290);
  },
};

export const Tablet: Story = { globals: onTablet, play: () => sidebarIs(90) };

/** The overlay takes the focus, and gives it back when Escape or a link closes it. */
export const PhoneMenu: Story = {
  globals: onPhone,
  play: async () => {
    const toggle = screen.getByRole('button', { name: 'Open navigation' });
    await expect(screen.queryByRole('complementary')).toBeNull();
    for (const close of [
      () => userEvent.keyboard('{Escape}'),
      () => userEvent.click(screen.getByRole('link', { name: 'Tutorials' })),
    ]) {
      await userEvent.click(toggle);
      await waitFor(() =>
        expect(screen.getByRole('button', { name: 'Close navigation' })).toHaveFocus(),
      );
      await close();
      await waitFor(() => expect(toggle).toHaveFocus());
    }
    await userEvent.click(toggle);
    await screen.findByRole('dialog', { name: 'Navigation' });
  },
};

/** The page keeps its state while the sidebar and the top bar are away. */
export const FullScreen: Story = {
  globals: onDesktop,
  play: async () => {
    await userEvent.type(screen.getByRole('textbox'), '50');
    await press('Full screen');
    await expect(screen.queryByRole('banner')).toBeNull();
    await expect(screen.queryByRole('complementary')).toBeNull();
    await expect(screen.getByRole('textbox')).toHaveValue('50');
  },
};

export const LongText: Story = {
  args: {
    brand: <Logo name={LONG_TEXT} />,
    items: [{ label: LONG_TEXT, href: '#tracker', icon: <ChartLine /> }],
    topBar: <Breadcrumb items={[{ label: 'Home', href: '#tracker' }, { label: LONG_TEXT }]} />,
  },
};
