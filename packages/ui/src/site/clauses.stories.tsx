import type { Meta, StoryObj } from '@storybook/react-vite';
import { withLargeText } from '../../../../.storybook/reader-settings.ts';
import { LONG_TEXT, onPhone } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Clauses } from './clauses.tsx';

const meta = {
  title: 'Site/Clauses',
  component: Clauses,
  args: {
    title: 'The rules',
    summary: 'They apply to every member.',
    clauses: [
      { title: 'Be respectful', text: 'Treat other members with courtesy.' },
      { title: 'Ask first', text: LONG_TEXT },
    ],
  },
} satisfies Meta<typeof Clauses>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Numbered: Story = {
  args: { numbered: true },
  play: async () => {
    await expect(screen.getByRole('region', { name: 'The rules' })).toContainElement(
      screen.getByRole('heading', { level: 3, name: 'Ask first' }),
    );
    await expect(screen.getByRole('list').tagName).toBe('OL');
  },
};

export const WithLargeText: Story = {
  globals: onPhone,
  beforeEach: withLargeText,
  play: async ({ canvasElement }) => {
    await expect(canvasElement.scrollWidth).toBe(canvasElement.clientWidth);
  },
};
