import type { Meta, StoryObj } from '@storybook/react-vite';
import { inOwnFrame } from '../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { PlanNameDialog } from './plan-name-dialog.tsx';

const meta = {
  title: 'Tracker/PlanNameDialog',
  component: PlanNameDialog,
  parameters: inOwnFrame,
  args: { onSave: fn(), onClose: fn() },
} satisfies Meta<typeof PlanNameDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NewPlan: Story = {
  play: async ({ args }) => {
    const name = await screen.findByRole('textbox', { name: 'Name' });
    await userEvent.type(name, ' {Enter}');
    await expect(name).toHaveAccessibleDescription('Name is required.');
    await userEvent.type(name, 'Evening {Enter}');
    await expect(args.onSave).toHaveBeenCalledOnce();
    await expect(args.onSave).toHaveBeenCalledWith('Evening');
  },
};

export const NameTooLong: Story = {
  args: { name: 'Evening ladder for the slow OTC markets!' },
  play: async ({ args }) => {
    const name = await screen.findByRole('textbox', { name: 'Name' });
    await userEvent.type(name, '!{Enter}');
    await expect(name).toHaveAccessibleDescription('Name can have at most 40 characters.');
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};
