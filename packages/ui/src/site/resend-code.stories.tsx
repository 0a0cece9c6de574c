import type { Meta, StoryObj } from '@storybook/react-vite';
import { translatePage } from '../../../../.storybook/reader-settings.ts';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, screen, userEvent, waitFor } from '../../../../.storybook/test-api.ts';
import { ResendCode } from './resend-code.tsx';

const meta = {
  title: 'Site/ResendCode',
  component: ResendCode,
  args: {
    onResend: fn(() => Promise.resolve(true)),
  },
} satisfies Meta<typeof ResendCode>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Ready: Story = {
  play: async () => {
    await expect(screen.getByRole('button', { name: 'Resend' })).toBeEnabled();
  },
};

export const RestsAfterAPress: Story = {
  parameters: noSnapshot,
  args: { cooldownSeconds: 3 },
  play: async ({ args }) => {
    translatePage();
    const button = screen.getByRole('button');
    await userEvent.click(button);
    await waitFor(() => expect(button).toHaveTextContent(/^Resend in \ds$/));
    await expect(button).toBeDisabled();
    await waitFor(() => expect(button).toBeEnabled());
    await expect(button).toHaveTextContent(/^Resend$/);
    await expect(args.onResend).toHaveBeenCalledOnce();
  },
};

export const CanBePressedAgainAfterAFailure: Story = {
  parameters: noSnapshot,
  args: { onResend: fn(() => Promise.resolve(false)) },
  play: async ({ args }) => {
    await userEvent.click(screen.getByRole('button'));
    await userEvent.click(await screen.findByRole('button', { name: 'Resend' }));
    await expect(args.onResend).toHaveBeenCalledTimes(2);
  },
};
