import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent } from '../../../../../.storybook/test-api.ts';
import { ImportProgress } from './import-progress.tsx';

const meta = {
  title: 'Tracker/ImportProgress',
  component: ImportProgress,
  args: { fileName: 'may.csv', done: 1500, total: 5200, isKept: true, onRetry: fn(), onStop: fn() },
} satisfies Meta<typeof ImportProgress>;

export default meta;

export const SendingWaitingAndRefused: StoryObj<typeof meta> = {
  render: (args) => (
    <div style={{ display: 'grid', gap: 16 }}>
      <ImportProgress {...args} />
      <ImportProgress {...args} fileName="june.csv" isWaiting isKept={false} />
      <ImportProgress {...args} fileName="july.csv" failure="Your plan is not active." />
    </div>
  ),
  play: async ({ args }) => {
    await expect(screen.getAllByRole('progressbar')[0]).toHaveAttribute(
      'aria-valuetext',
      '1,500 of 5,200',
    );
    const retries = screen.getAllByRole('button', { name: 'Try again now' });
    await expect(retries).toHaveLength(2);
    await userEvent.click(retries[0]!);
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};
