import type { Meta, StoryObj } from '@storybook/react-vite';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { LONG_TEXT, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Facts } from './facts.tsx';

const meta = {
  title: 'Site/Facts',
  component: Facts,
  args: {
    facts: [
      { label: 'First Name', value: 'Sample', verbatim: true },
      false,
      { label: 'Plan', value: 'Monthly' },
      { label: 'Email', value: 'sample@example.com', verbatim: true },
    ],
  },
} satisfies Meta<typeof Facts>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Three: Story = {
  play: async () => {
    await expect(screen.getAllByRole('term').map((term) => term.textContent)).toEqual([
      'First Name',
      'Plan',
      'Email',
    ]);
    await expect(screen.getByText('Sample')).toHaveAttribute('translate', 'no');
    await expect(screen.getByText('Monthly')).not.toHaveAttribute('translate');
  },
};

export const WithLargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  args: { facts: [{ label: 'Note', value: LONG_TEXT }] },
  play: async ({ canvasElement }) => {
    await expect(canvasElement.scrollWidth).toBe(canvasElement.clientWidth);
  },
};
