import type { Meta, StoryObj } from '@storybook/react-vite';
import { Check, Plus } from 'lucide-react';
import { LONG_TEXT } from '../../../../.storybook/story-presets.ts';
import { expect, screen } from '../../../../.storybook/test-api.ts';
import { Button } from '../actions/button.tsx';
import { TextLink } from '../actions/text-link.tsx';
import { Badge } from '../display/badge.tsx';
import { Card } from '../display/card.tsx';
import { Item, ItemList } from './item-list.tsx';

const meta = {
  title: 'Console/ItemList',
  component: ItemList,
  subcomponents: { Item },
  decorators: [
    (Story) => (
      <Card flush title="Example" className="max-w-2xl">
        <Story />
      </Card>
    ),
  ],
} satisfies Meta<typeof ItemList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Checklist: Story = {
  render: (args) => (
    <ItemList {...args}>
      <Item
        headingLevel={3}
        title="Mail"
        badge={
          <Badge tone="accent">
            <Check />
            Done
          </Badge>
        }
        description="Mail is sent through your provider."
        note="Checked a minute ago."
      />
      <Item
        headingLevel={3}
        title={LONG_TEXT}
        badge={<Badge tone="warning">Not set</Badge>}
        description={LONG_TEXT}
      >
        <TextLink standalone href="#settings">
          Open site settings
        </TextLink>
      </Item>
    </ItemList>
  ),
  play: async () => {
    const steps = screen.getAllByRole('heading', { level: 3 });
    await expect(steps.map((step) => step.textContent)).toEqual(['Mail', LONG_TEXT]);
    const list = screen.getByRole('list');
    await expect(list.scrollWidth).toBe(list.clientWidth);
  },
};

export const OrderedWithActions: Story = {
  args: {
    ordered: true,
    footer: (
      <Button variant="ghost" size="sm">
        <Plus />
        Add lecture
      </Button>
    ),
  },
  render: (args) => {
    const actions = (
      <Button variant="secondary" size="sm">
        Edit
      </Button>
    );
    return (
      <ItemList {...args}>
        <Item
          title="Broker setup"
          note="https://example.com/setup.mp4"
          value="4:05"
          actions={actions}
        />
        <Item
          title="Choosing a mode"
          note={LONG_TEXT}
          warning="This link cannot be played."
          actions={actions}
        />
      </ItemList>
    );
  },
  play: async () => {
    const list = screen.getByRole('list');
    await expect(list.tagName).toBe('OL');
    await expect(list).not.toContainElement(screen.getByRole('button', { name: 'Add lecture' }));
  },
};
