import type { Meta, StoryObj } from '@storybook/react-vite';
import { translatePage } from '../../../../../.storybook/reader-settings.ts';
import { noSnapshot } from '../../../../../.storybook/story-presets.ts';
import { expect, screen, userEvent, waitFor } from '../../../../../.storybook/test-api.ts';
import { seededHistory } from '../../../test/seeded-days.ts';
import { ProfitChart } from './profit-chart.tsx';

const meta = {
  title: 'History/ProfitChart',
  component: ProfitChart,
  args: { days: seededHistory('2026-03-01', 82) },
} satisfies Meta<typeof ProfitChart>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeMonths: Story = {
  play: async () => {
    const slider = screen.getByRole('slider');
    await expect(slider).toHaveAttribute('aria-valuetext', expect.stringMatching(/^21 May 2026/));
    const plot = slider.parentElement!;
    await userEvent.pointer({
      target: plot,
      coords: { clientX: plot.getBoundingClientRect().left },
    });
    await waitFor(() =>
      expect(slider).toHaveAttribute('aria-valuetext', expect.stringMatching(/^2 Mar 2026/)),
    );
  },
};

export const AsATable: Story = {
  play: async ({ args }) => {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(screen.getAllByRole('rowheader')).toHaveLength(args.days.length);
  },
};

export const OneDay: Story = { args: { days: seededHistory('2026-05-18', 1) } };

export const NoDays: Story = { args: { days: [] } };

export const Translated: Story = {
  parameters: noSnapshot,
  play: async ({ canvasElement }) => {
    translatePage(canvasElement);
    const plot = screen.getByRole('slider').parentElement!;
    const coords = { clientX: plot.getBoundingClientRect().left };
    await userEvent.pointer({ target: plot, coords });
    await waitFor(() =>
      expect(screen.getByText('Day').closest('div')).toHaveTextContent('2 Mar 2026'),
    );
    await userEvent.click(screen.getByRole('button', { name: 'Show table' }));
    await expect(screen.getByRole('button', { name: 'Show chart' })).toBeVisible();
  },
};
