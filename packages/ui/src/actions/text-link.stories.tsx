import type { Meta, StoryObj } from '@storybook/react-vite';
import { ArrowLeft } from 'lucide-react';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { TextLink } from './text-link.tsx';

const meta = {
  title: 'Actions/TextLink',
  component: TextLink,
  args: { href: '#privacy', children: 'Privacy Policy' },
} satisfies Meta<typeof TextLink>;

export default meta;
type Story = StoryObj<typeof meta>;

export const InASentence: Story = {
  render: (args) => (
    <p className="m-0 text-sm">
      Read the <TextLink {...args} /> before you buy a plan.
    </p>
  ),
  play: async () => {
    await userEvent.tab();
    await expect(screen.getByRole('link')).toHaveFocus();
    await expect(screen.getByRole('link')).toHaveStyle({ textDecorationLine: 'underline' });
  },
};

export const Standalone: Story = {
  render: () => (
    <div className="flex flex-wrap gap-x-6">
      <TextLink standalone href="#reset">
        Forgot password?
      </TextLink>
      <TextLink standalone tone="muted" href="#home">
        <ArrowLeft /> Back to Home
      </TextLink>
    </div>
  ),
};

export const LongText: Story = { args: { children: LONG_TEXT, className: 'text-sm' } };
