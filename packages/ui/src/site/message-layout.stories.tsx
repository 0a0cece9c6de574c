import type { Meta, StoryObj } from '@storybook/react-vite';
import { wholePage } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Logo } from '../display/logo.tsx';
import { EmptyState } from '../feedback/empty-state.tsx';
import { MessageLayout } from './message-layout.tsx';

const meta = {
  title: 'Site/MessageLayout',
  component: MessageLayout,
  parameters: wholePage,
  args: {
    children: (
      <EmptyState
        headingLevel={1}
        title="Payment confirmed"
        description="The plan was added to your account."
      />
    ),
  },
} satisfies Meta<typeof MessageLayout>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithAHeader: Story = {
  args: { brand: <Logo name="S.O" /> },
  play: async () => {
    await expect(screen.getByRole('banner')).toHaveTextContent('S.O');
    await expect(screen.getByRole('main')).toHaveTextContent('Payment confirmed');
  },
};

export const WithAFooter: Story = {
  args: { footer: '© S.O' },
  play: async () => {
    await expect(screen.queryByRole('banner')).toBeNull();
    await expect(screen.getByRole('contentinfo')).toHaveTextContent('© S.O');
  },
};
