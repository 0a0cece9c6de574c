import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { AccountForm } from './account-form.tsx';

const meta = {
  title: 'Tracker/AccountForm',
  component: AccountForm,
  args: { onSave: fn(), onCancel: fn() },
  decorators: [(Story) => <div style={{ maxWidth: 464 }}>{Story()}</div>],
} satisfies Meta<typeof AccountForm>;

export default meta;
type Story = StoryObj<typeof meta>;

const field = (name: string) => screen.getByRole('textbox', { name });

export const Adding: Story = {
  play: async ({ args }) => {
    await userEvent.type(field('Name'), ' Practice ');
    await userEvent.click(screen.getByRole('radio', { name: 'Demo' }));
    await userEvent.clear(field('Currency'));
    await userEvent.type(field('Currency'), 'brl{Enter}');
    await expect(screen.getByText('Brazilian Real, written R$1,250.50')).toBeVisible();
    await expect(args.onSave).toHaveBeenCalledWith({
      name: 'Practice',
      currency: 'BRL',
      kind: 'demo',
    });
  },
};

export const Refused: Story = {
  play: async ({ args }) => {
    await userEvent.type(field('Currency'), 'T{Enter}');
    await expect(field('Name')).toHaveFocus();
    await expect(field('Name')).toHaveAccessibleDescription('Give the account a name.');
    await expect(field('Currency')).toBeInvalid();
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const Editing: Story = {
  args: { account: { name: 'Quotex', currency: 'USD', kind: 'real' }, onDelete: fn() },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button', { name: 'EUR' }));
    await expect(screen.getByText(/Nothing is converted: \$1,250.50 .+ €1,250.50/)).toBeVisible();
    await userEvent.click(screen.getByRole('button', { name: 'Delete trading account' }));
    await expect(screen.getByRole('alertdialog', { name: 'Delete Quotex?' })).toBeInTheDocument();
    await userEvent.click(screen.getByRole('button', { name: 'Delete trading account' }));
    await expect(args.onDelete).toHaveBeenCalledOnce();
  },
};
