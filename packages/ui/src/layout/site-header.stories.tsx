import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT, onPhone, wholePage } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Logo } from '../display/logo.tsx';
import { SiteHeader } from './site-header.tsx';

const meta = {
  title: 'Layout/SiteHeader',
  component: SiteHeader,
  parameters: { ...wholePage },
  args: {
    brand: <Logo name="S.O Tracker" />,
    activeHref: '#home',
    links: [
      { label: 'Home', href: '#home' },
      { label: 'About', href: '#about', onClick: (event) => event.preventDefault() },
      { label: 'Contact', href: 'https://example.com/group', external: true },
    ],
    actions: (
      <>
        <Button size="sm" variant="secondary">
          Login
        </Button>
        <Button size="sm">Sign up</Button>
      </>
    ),
  },
} satisfies Meta<typeof SiteHeader>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const PhoneMenuWithLongText: Story = {
  globals: onPhone,
  args: { brand: <Logo name={LONG_TEXT} /> },
  play: async () => {
    const toggle = screen.getByRole('button', { name: 'Menu' });
    await userEvent.click(toggle);
    await userEvent.click(screen.getByRole('link', { name: 'About' }));
    await expect(screen.queryByRole('navigation')).toBeNull();
    await userEvent.click(toggle);
    await userEvent.tab();
    await expect(screen.getByRole('link', { current: 'page' })).toHaveFocus();
    await userEvent.keyboard('{Escape}');
    await expect(toggle).toHaveFocus();
    await expect(toggle).toHaveAttribute('aria-expanded', 'false');
    await userEvent.keyboard('{Enter}');
    await expect(screen.getByRole('link', { name: 'Contact' })).toHaveAttribute('target', '_blank');
  },
};
