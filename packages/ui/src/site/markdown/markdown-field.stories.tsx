import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from '../../../../../.storybook/test-api.ts';
import { MarkdownField } from './markdown-field.tsx';

const meta = {
  title: 'Site/MarkdownField',
  component: MarkdownField,
  args: { label: 'Text', rows: 6, defaultValue: '## Refunds\n\n', onValueChange: fn() },
} satisfies Meta<typeof MarkdownField>;

export default meta;

export const PreviewFollowsTheText: StoryObj<typeof meta> = {
  play: async ({ args, canvasElement }) => {
    await userEvent.type(screen.getByRole('textbox'), '**Final**');
    await expect(args.onValueChange).toHaveBeenLastCalledWith('## Refunds\n\n**Final**');
    await waitFor(() => expect(canvasElement.querySelector('strong')).toHaveTextContent('Final'));
    screen.getByRole('textbox').blur();
  },
};
