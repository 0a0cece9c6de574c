import type { Meta, StoryObj } from '@storybook/react-vite';
import { Check, X } from 'lucide-react';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { Badge } from './badge.tsx';

const meta = { title: 'Display/Badge', component: Badge } satisfies Meta<typeof Badge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Tones: Story = {
  render: () => (
    <div className="flex flex-wrap gap-2">
      <Badge>Inactive</Badge>
      <Badge tone="accent">30 Days</Badge>
      <Badge tone="gain">
        <Check /> Completed
      </Badge>
      <Badge tone="loss">
        <X /> Exited
      </Badge>
      <Badge tone="warning">Ends today</Badge>
    </div>
  ),
};

export const LongText: Story = { args: { children: LONG_TEXT, className: 'max-w-64' } };
