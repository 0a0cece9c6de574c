import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { Button } from '../actions/button.tsx';
import { Card } from './card.tsx';

const meta = {
  title: 'Display/Card',
  component: Card,
  args: {
    title: 'Personal Information',
    className: 'max-w-lg',
    bodyClassName: 'text-sm',
    children: 'The body of the card.',
  },
} satisfies Meta<typeof Card>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithActions: Story = {
  args: {
    description: 'How we address you.',
    actions: (
      <Button size="sm" variant="secondary">
        Edit
      </Button>
    ),
  },
};

export const BodyOnly: Story = { args: { title: undefined } };

export const LongText: Story = {
  args: { ...WithActions.args, title: LONG_TEXT, description: LONG_TEXT },
};
