import type { Meta, StoryObj } from '@storybook/react-vite';
import { CalendarRange, CirclePlay, Gauge } from 'lucide-react';
import { onHalfAPhone, wholePage } from '../../../../.storybook/story-presets.ts';
import { expect, logged, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { ThemeSwitch } from '../actions/theme-switch.tsx';
import { Card } from '../display/card.tsx';
import { Logo } from '../display/logo.tsx';
import { toast } from '../feedback/toast.ts';
import { Toaster } from '../feedback/toaster.tsx';
import { SegmentedControl } from '../forms/segmented-control.tsx';
import { TextField } from '../forms/text-field.tsx';
import { Dialog, DialogClose, DialogFooter } from '../overlays/dialog.tsx';
import { MenuItem } from '../overlays/menu.tsx';
import { UserMenu } from '../overlays/user-menu.tsx';
import { AppShell } from './app-shell.tsx';
import { PageHeader } from './page-header.tsx';

const PAGES = [
  { label: 'Tracker', href: '#tracker', icon: <Gauge /> },
  { label: 'History', href: '#history', icon: <CalendarRange /> },
];
const RESULTS = ['Won', 'Lost', 'Tie'].map((label) => ({ value: label, label }));
const signOut = logged('signOut');
const fail = () =>
  toast.error('Network error. Please check your internet connection.', { duration: Infinity });

const sheet = (
  <Dialog sheet title="Edit trade" trigger={<Button variant="secondary">Edit</Button>}>
    <div className="flex flex-col gap-3">
      <SegmentedControl label="Result" options={RESULTS} defaultValue="Won" />
      <TextField label="Stake" numeric defaultValue="15.75" />
      <TextField label="Time" type="time" defaultValue="20:14" />
      <TextField label="Asset" />
    </div>
    <DialogFooter>
      <DialogClose>Cancel</DialogClose>
      <Button onClick={fail}>Save</Button>
    </DialogFooter>
  </Dialog>
);

const meta = {
  title: 'Screens/Half a phone',
  parameters: { ...wholePage },
  globals: onHalfAPhone,
  beforeEach: () => () => toast.dismiss(),
  tags: ['!autodocs'],
  render: () => (
    <AppShell
      brand={<Logo name="S.O Tracker" />}
      items={[...PAGES, { label: 'Tutorials', href: '#tutorials', icon: <CirclePlay /> }]}
      activeHref="#tracker"
      bottomBarItems={PAGES}
      hideTopBarOnPhone
      actions={
        <>
          <ThemeSwitch theme="light" onThemeChange={logged('onThemeChange')} />
          <UserMenu name="Sample Trader" email="trader@example.com">
            <MenuItem onSelect={signOut}>Sign out</MenuItem>
          </UserMenu>
        </>
      }
    >
      <PageHeader title="Tracker" />
      <Card title="Trades" actions={sheet} className="mt-2">
        <Button onClick={fail}>Export</Button>
      </Card>
      <Toaster position="bottom-center" />
    </AppShell>
  ),
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const boxOf = (element: Element) => element.getBoundingClientRect();

async function toastBox(): Promise<DOMRect> {
  const shown = (await screen.findByText(/Network error/)).closest('li')!;
  await waitFor(() => expect(getComputedStyle(shown).opacity).toBe('1'));
  await Promise.allSettled(shown.getAnimations().map(({ finished }) => finished));
  return boxOf(shown);
}

/** The page's own first row leads, and a toast stays above the bar. */
export const WithAToast: Story = {
  play: async () => {
    await expect(screen.queryByRole('banner')).toBeNull();
    await expect(boxOf(screen.getByRole('heading', { level: 1 })).top).toBe(8);
    const bar = boxOf(screen.getByRole('navigation', { name: 'Main pages' }));
    await expect(bar.bottom).toBe(innerHeight);
    await userEvent.click(button('Export'));
    await expect(bar.top - (await toastBox()).bottom).toBeCloseTo(12, 0);
  },
};

/** More holds every page, and what the top bar held. */
export const More: Story = {
  play: async () => {
    await userEvent.click(button('More'));
    await screen.findByRole('link', { name: 'Tutorials' });
    await userEvent.click(button(/Account menu/));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Sign out' }));
    await expect(signOut).toHaveBeenCalledTimes(1);
  },
};

/** A sheet's title and buttons stay in view while its fields scroll. */
export const Sheet: Story = {
  play: async () => {
    await userEvent.click(button('Edit'));
    const dialog = await screen.findByRole('dialog');
    await waitFor(() => expect(boxOf(dialog).bottom).toBe(innerHeight));
    screen.getByLabelText('Asset').focus();
    await expect(boxOf(button('Close dialog')).top).toBeGreaterThan(0);
    await expect(boxOf(button('Save')).bottom).toBeLessThan(innerHeight);
    await expect(boxOf(screen.getByLabelText('Asset')).bottom).toBeLessThan(
      boxOf(button('Save')).top,
    );
  },
};

/** The toast goes to the top, and the sheet makes room for it. */
export const SheetWithAToast: Story = {
  play: async () => {
    await userEvent.click(button('Edit'));
    await userEvent.click(await screen.findByRole('button', { name: 'Save' }));
    const { top, bottom } = await toastBox();
    await expect(top).toBeGreaterThan(0);
    await expect(boxOf(screen.getByText('Result')).top).toBeGreaterThan(
      boxOf(button('Close dialog')).bottom,
    );
    await expect(bottom).toBeLessThan(boxOf(screen.getByRole('dialog')).top);
  },
};
