import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { Badge } from '../display/badge.tsx';
import { ReceivedMessage } from './received-message.tsx';

const meta = {
  title: 'Console/ReceivedMessage',
  component: ReceivedMessage,
  args: {
    name: 'Sample Visitor',
    email: 'visitor@example.com',
    dateTime: '2026-05-18T09:30:00Z',
    time: '18 May 2026, 09:30',
    badge: <Badge>Handled</Badge>,
    actions: (
      <Button variant="secondary" size="sm">
        Reopen
      </Button>
    ),
    children: 'Hello,\nCan I pay in crypto?',
  },
} satisfies Meta<typeof ReceivedMessage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const KeepsItsLines: Story = {
  play: async ({ args }) => {
    const message = screen.getByRole('article', { name: 'From visitor@example.com' });
    await expect(message.innerText).toContain(args.children);
  },
};

export const Answered: Story = {
  args: {
    onReply: fn(),
    replies: [
      { text: 'Yes.\nSee Pricing.', byline: 'Answered by support@example.com on 18 May 2026' },
    ],
  },
  play: async ({ args }) => {
    await expect(screen.getByRole('article').innerText).toContain('Yes.\nSee Pricing.');
    await userEvent.click(screen.getByRole('button', { name: 'Answer' }));
    await expect(args.onReply).toHaveBeenCalledOnce();
  },
};

export const ReplyGoesToTheSenderAlone: Story = {
  args: { name: LONG_TEXT, email: 'visitor?cc=other@example.com', children: LONG_TEXT },
  play: async () => {
    await expect(screen.getByRole('link', { name: 'Reply' })).toHaveAttribute(
      'href',
      'mailto:visitor%3Fcc%3Dother@example.com',
    );
  },
};
