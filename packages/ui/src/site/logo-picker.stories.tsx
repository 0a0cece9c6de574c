import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../.storybook/test-api.ts';
import { LogoPicker } from './logo-picker.tsx';

const src = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="teal"/></svg>',
)}`;

const meta = {
  title: 'Site/LogoPicker',
  component: LogoPicker,
  args: { name: 'Example', src, onFile: fn(), onRemove: fn() },
} satisfies Meta<typeof LogoPicker>;

export default meta;

export const WithAPicture: StoryObj<typeof meta> = {
  play: async ({ args, canvasElement }) => {
    const file = new File([''], 'logo.png', { type: 'image/png' });
    await userEvent.upload(canvasElement.querySelector('input')!, file);
    await expect(args.onFile).toHaveBeenCalledWith(file);
    await userEvent.click(screen.getByRole('button', { name: 'Remove' }));
    await expect(args.onRemove).toHaveBeenCalledOnce();
  },
};
