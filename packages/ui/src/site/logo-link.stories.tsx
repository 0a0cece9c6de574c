import type { Meta, StoryObj } from '@storybook/react-vite';
import { onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { LogoLink } from './logo-link.tsx';

const meta = {
  title: 'Site/LogoLink',
  component: LogoLink,
  args: {
    name: 'S.O',
    href: '#home',
  },
} satisfies Meta<typeof LogoLink>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OnAPhone: Story = {
  globals: onPhone,
  play: async () => {
    const link = screen.getByRole('link', { name: 'S.O home' });
    await expect(link).toHaveAttribute('href', '#home');
    await expect(link.offsetHeight).toBeGreaterThanOrEqual(44);
  },
};
