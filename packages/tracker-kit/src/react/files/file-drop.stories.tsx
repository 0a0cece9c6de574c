import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from '../../../../../.storybook/test-api.ts';
import { FileDrop } from './file-drop.tsx';

const meta = {
  title: 'Tracker/FileDrop',
  component: FileDrop,
  args: { label: 'Drop your history here', hint: 'CSV or .xlsx, up to 20 MB.', onFile: fn() },
} satisfies Meta<typeof FileDrop>;

export default meta;

export const EmptyAndChosen: StoryObj<typeof meta> = {
  render: (args) => (
    <div style={{ display: 'grid', gap: 16 }}>
      <FileDrop {...args} />
      <FileDrop {...args} fileName="export_history_2026-05-18_a-long-name.xlsx" />
    </div>
  ),
  play: async ({ args }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['a,b'], 'may.csv'));
    const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
    screen.getByText(args.label).dispatchEvent(drop);
    await expect(args.onFile).toHaveBeenCalledWith(expect.objectContaining({ name: 'may.csv' }));
    await expect(drop.defaultPrevented).toBe(true);
  },
};
