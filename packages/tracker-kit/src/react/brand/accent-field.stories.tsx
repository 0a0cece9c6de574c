import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { AccentField } from './accent-field.tsx';

const meta = {
  title: 'Site/AccentField',
  component: AccentField,
  args: { onValueChange: fn() },
} satisfies Meta<typeof AccentField>;

export default meta;

export const YellowStaysReadable: StoryObj<typeof meta> = {
  play: async ({ args }) => {
    await userEvent.type(screen.getByRole('textbox'), 'fc0');
    await expect(args.onValueChange).toHaveBeenLastCalledWith('fc0');
    const [light, dark] = screen.getAllByText('Link').map((link) => getComputedStyle(link).color);
    await expect(dark).toBe('rgb(255, 204, 0)');
    await expect(light).not.toBe(dark);
    screen.getByRole('textbox').blur();
  },
};
