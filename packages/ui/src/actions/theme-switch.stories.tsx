import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { ThemeSwitch } from './theme-switch.tsx';

const meta = {
  title: 'Actions/ThemeSwitch',
  component: ThemeSwitch,
  args: { theme: 'light', onThemeChange: fn() },
} satisfies Meta<typeof ThemeSwitch>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Light: Story = {
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Switch to dark theme' }));
    await expect(args.onThemeChange).toHaveBeenCalledWith('dark');
  },
};

export const Dark: Story = {
  args: { theme: 'dark' },
  play: async ({ args }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onThemeChange).toHaveBeenCalledWith('light');
  },
};
