import type { Meta, StoryObj } from '@storybook/react-vite';
import { inOwnFrame } from '../../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { NO_LIMITS } from '../../index.ts';
import { LimitsDialog } from './limits-dialog.tsx';

const meta = {
  title: 'Tracker/LimitsDialog',
  component: LimitsDialog,
  parameters: inOwnFrame,
  args: { limits: NO_LIMITS, onSave: fn(), onClose: fn() },
} satisfies Meta<typeof LimitsDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

const field = (name: string) => screen.findByRole('textbox', { name });

export const AsPeopleTypeThem: Story = {
  play: async ({ args }) => {
    await userEvent.type(await field('Weekly loss limit'), '250,50');
    await userEvent.type(await field('Pause after'), '۲{Enter}');
    await expect(args.onSave).toHaveBeenCalledWith({
      weekly_loss: '250.50',
      pause_after: 2,
      pause_minutes: 30,
    });
  },
};

export const Refused: Story = {
  play: async ({ args }) => {
    await userEvent.type(await field('Weekly loss limit'), '0');
    await userEvent.type(await field('Pause after'), '1.5{Enter}');
    await expect(await field('Weekly loss limit')).toHaveAccessibleDescription(/between 0\.01/);
    await expect(await field('Pause after')).toHaveAccessibleDescription(/from 1 to 99/);
    await expect(args.onSave).not.toHaveBeenCalled();
  },
};

export const Lifted: Story = {
  args: { limits: { weekly_loss: '200.00', pause_after: 3, pause_minutes: 45 } },
  play: async ({ args }) => {
    await expect(await screen.findByRole('combobox')).toHaveTextContent('45 minutes');
    await userEvent.clear(await field('Weekly loss limit'));
    await userEvent.clear(await field('Pause after'));
    await userEvent.keyboard('{Enter}');
    await expect(args.onSave).toHaveBeenCalledWith(NO_LIMITS);
  },
};
