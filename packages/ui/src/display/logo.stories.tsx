import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { Logo } from './logo.tsx';

const meta = {
  title: 'Display/Logo',
  component: Logo,
  args: { name: 'S.O Tracker' },
} satisfies Meta<typeof Logo>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Forms: Story = {
  render: (args) => (
    <div className="grid justify-items-start gap-4">
      <Logo {...args} />
      <Logo {...args} hideName />
      <Logo name={LONG_TEXT} className="w-64" />
    </div>
  ),
};
