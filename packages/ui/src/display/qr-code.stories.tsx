import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from '../../../../.storybook/test-api.ts';
import { QrCode } from './qr-code.tsx';

const meta = {
  title: 'Display/QrCode',
  component: QrCode,
  args: { value: 'https://example.com', label: 'QR code of example.com' },
} satisfies Meta<typeof QrCode>;

export default meta;
type Story = StoryObj<typeof meta>;

export const DarkOnLightInBothThemes: Story = {
  play: async ({ canvasElement }) => {
    const code = within(canvasElement).getByRole('img', { name: 'QR code of example.com' });
    await expect(code).toHaveAttribute('viewBox', '0 0 33 33');
    await expect(getComputedStyle(code).backgroundColor).toBe('oklch(1 0 0)');
  },
};
