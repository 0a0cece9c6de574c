import type { Meta, StoryObj } from '@storybook/react-vite';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { TextLink } from '../actions/text-link.tsx';
import { Badge } from '../display/badge.tsx';
import { TextCard } from './text-card.tsx';

const meta = {
  title: 'Site/TextCard',
  component: TextCard,
  args: {
    title: 'Your Record',
    text: 'Everything that we hold, in one file.',
    children: <Button variant="secondary">Download</Button>,
  },
} satisfies Meta<typeof TextCard>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The buttons line up, however long each text is. */
export const InARow: Story = {
  render: (args) => (
    <div className="grid gap-4 lg:grid-cols-3">
      <TextCard {...args} />
      <TextCard {...args} title="A longer one" text={LONG_TEXT} />
    </div>
  ),
  play: async () => {
    const [first, second] = screen
      .getAllByRole('button')
      .map((button) => button.getBoundingClientRect());
    await expect(first!.top === second!.top).toBe(innerWidth >= 1024);
  },
};

export const Beside: Story = {
  args: { beside: true, actions: <Badge>Ready</Badge> },
  play: async () => {
    const { right } = screen.getByText(/Everything/).getBoundingClientRect();
    await expect(screen.getByRole('button').getBoundingClientRect().left > right).toBe(
      innerWidth >= 640,
    );
  },
};

export const WithALink: Story = {
  args: {
    text: (
      <>
        Please <TextLink href="#rules">read the rules</TextLink> first.
      </>
    ),
    children: undefined,
  },
  play: async () => {
    await expect(screen.getByRole('region', { name: 'Your Record' })).toHaveTextContent(
      'Please read the rules first.',
    );
  },
};
