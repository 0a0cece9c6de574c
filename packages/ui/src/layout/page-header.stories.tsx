import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { Button } from '../actions/button.tsx';
import { Breadcrumb } from '../navigation/breadcrumb.tsx';
import { PageHeader } from './page-header.tsx';

const meta = {
  title: 'Layout/PageHeader',
  component: PageHeader,
  args: {
    title: 'History',
    description: 'Every day you have planned.',
    className: 'max-w-2xl',
    actions: (
      <Button variant="secondary">
        <Download /> Export
      </Button>
    ),
  },
} satisfies Meta<typeof PageHeader>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: {
    breadcrumb: (
      <Breadcrumb items={[{ label: 'Home', href: '#dashboard' }, { label: 'History' }]} />
    ),
  },
};

export const LongText: Story = { args: { title: LONG_TEXT, description: LONG_TEXT } };
