import type { Meta, StoryObj } from '@storybook/react-vite';
import { BookOpen, CircleCheck } from 'lucide-react';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { EmptyState } from './empty-state.tsx';

const meta = {
  title: 'Feedback/EmptyState',
  component: EmptyState,
  args: { title: 'No tutorials found', className: 'max-w-md' },
} satisfies Meta<typeof EmptyState>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {
  args: { description: 'New lessons appear here as they are added.', icon: <BookOpen /> },
};

export const Failed: Story = {
  args: {
    tone: 'error',
    title: 'This day could not be loaded',
    description: 'Network error. Please check your internet connection.',
    action: <Button variant="secondary">Retry</Button>,
  },
};

export const Succeeded: Story = {
  args: {
    tone: 'success',
    title: 'Payment received',
    icon: <CircleCheck data-testid="icon" />,
    description: <span style={{ color: 'var(--so-gain)' }}>Your plan is active.</span>,
  },
  play: async () => {
    const { color } = getComputedStyle(screen.getByText('Your plan is active.'));
    await expect(screen.getByTestId('icon')).toHaveStyle({ color });
    await expect(screen.queryByRole('alert')).toBeNull();
  },
};

export const PageWithLongText: Story = {
  args: { headingLevel: 1, title: LONG_TEXT, description: LONG_TEXT },
};
