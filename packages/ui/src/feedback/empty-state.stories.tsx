import type { Meta, StoryObj } from '@storybook/react-vite';
import { BookOpen } from 'lucide-react';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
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

export const PageWithLongText: Story = {
  args: { headingLevel: 1, title: LONG_TEXT, description: LONG_TEXT },
};
