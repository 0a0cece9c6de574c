import type { Meta, StoryObj } from '@storybook/react-vite';
import { noSnapshot } from '../../../../.storybook/story-presets.ts';
import { expect, fn, userEvent, within } from '../../../../.storybook/test-api.ts';
import { CopyField } from './copy-field.tsx';
import { PaymentDetails } from './payment-details.tsx';

const address = 'EXAMPLE-ONLY-0123456789-abcdefghijklmnopqrstuvwxyz-0123456789';

const meta = {
  title: 'Payments/PaymentDetails',
  component: PaymentDetails,
  beforeEach: () => () => void Reflect.deleteProperty(navigator.clipboard, 'writeText'),
  subcomponents: { CopyField },
  args: {
    name: 'USDT',
    instructions: 'Send on the TRON network only.\nThe network fee is yours to pay.',
    address,
  },
} satisfies Meta<typeof PaymentDetails>;

export default meta;
type Story = StoryObj<typeof meta>;

export const CopiesTheWholeAddress: Story = {
  play: async ({ canvasElement }) => {
    const canvas = within(canvasElement);
    const write = fn(() => Promise.resolve());
    navigator.clipboard.writeText = write;
    await userEvent.click(canvas.getByRole('button', { name: 'Copy Address' }));
    await expect(await canvas.findByText('Copied')).toBeVisible();
    await expect(write).toHaveBeenCalledWith(address);
    await expect(canvas.getByRole('img', { name: /for USDT/ })).toBeVisible();
  },
};

export const SelectsItWhenTheBrowserRefuses: Story = {
  parameters: noSnapshot,
  play: async ({ canvasElement }) => {
    const canvas = within(canvasElement);
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
    await userEvent.click(canvas.getByRole('button', { name: 'Copy Address' }));
    await expect(await canvas.findByText('Selected: copy it by hand')).toBeVisible();
    await expect(getSelection()?.toString()).toBe(address);
  },
};
