import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { ItemActions, type ItemActionsProps } from './item-actions.tsx';
import { Item, ItemList } from './item-list.tsx';

function Lectures(args: ItemActionsProps<string>) {
  const [items, setItems] = useState(args.items);
  return (
    <ItemList ordered>
      {items.map((name, index) => (
        <Item
          key={name}
          title={name}
          actions={
            <ItemActions
              {...args}
              {...{ name, items, index }}
              onReorder={(next) => {
                setItems(next);
                args.onReorder(next);
              }}
            />
          }
        />
      ))}
    </ItemList>
  );
}

const meta = {
  title: 'Console/ItemActions',
  component: ItemActions<string>,
  args: {
    name: 'Setup',
    items: ['Setup', 'Tour', 'Modes'],
    index: 0,
    onReorder: fn(),
    onEdit: fn(),
    onDelete: fn(),
  },
} satisfies Meta<typeof ItemActions<string>>;

export default meta;
type Story = StoryObj<typeof meta>;

const button = (name: string) => screen.getByRole('button', { name });

export const FirstOfThree: Story = {
  play: async ({ args }) => {
    await userEvent.click(button('Move Setup up'));
    await expect(args.onReorder).not.toHaveBeenCalled();
    await userEvent.click(button('Move Setup down'));
    await expect(args.onReorder).toHaveBeenCalledWith(['Tour', 'Setup', 'Modes']);
    await userEvent.click(button('Edit Setup'));
    await expect(args.onEdit).toHaveBeenCalledOnce();
    await userEvent.click(button('Delete Setup'));
    await expect(args.onDelete).toHaveBeenCalledOnce();
  },
};

export const TheKeyboardKeepsItsPlace: Story = {
  parameters: noSnapshot,
  render: (args) => <Lectures {...args} />,
  play: async () => {
    button('Move Setup down').focus();
    await userEvent.keyboard('{Enter}{Enter}{Enter}');
    await expect(screen.getAllByRole('listitem')[2]).toHaveTextContent('SetupPosition 3 of 3');
    await expect(button('Move Setup down')).toHaveFocus();
  },
};
