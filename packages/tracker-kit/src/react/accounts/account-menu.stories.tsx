import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { AccountMenu } from './account-menu.tsx';

const meta = {
  title: 'Tracker/AccountMenu',
  component: AccountMenu,
  argTypes: { value: { control: 'radio', options: ['main', 'practice', 'long'] } },
  args: {
    accounts: [
      { id: 'main', name: 'Real', currency: 'BRL', kind: 'real' },
      { id: 'practice', name: 'Practice', currency: 'USD', kind: 'demo' },
      {
        id: 'long',
        name: 'The account at the other broker, in Dhaka',
        currency: 'BDT',
        kind: 'demo',
      },
    ],
    value: 'main',
    onValueChange: fn(),
    onEdit: fn(),
    onAdd: fn(),
  },
} satisfies Meta<typeof AccountMenu>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Switching: Story = {
  play: async ({ args }) => {
    const trigger = screen.getByRole('button', { name: 'Trading account: Real (R$)' });
    await userEvent.click(trigger);
    await expect(screen.getByRole('menuitemradio', { checked: true })).toHaveTextContent('Real');
    await userEvent.click(screen.getByRole('menuitemradio', { name: 'Practice ($) Demo' }));
    await expect(args.onValueChange).toHaveBeenCalledWith('practice');
  },
};

export const DemoWithALongName: Story = {
  args: { value: 'long' },
  decorators: [(Story) => <div style={{ width: 160 }}>{Story()}</div>],
  play: async () => {
    const { right } = screen.getByRole('button').getBoundingClientRect();
    await expect(screen.getByText('Demo').getBoundingClientRect().right).toBeLessThan(right);
  },
};

export const NotKnownYet: Story = {
  args: { accounts: [] },
  play: async () => {
    await expect(screen.getByRole('button', { name: 'Trading account' })).toBeDisabled();
  },
};
