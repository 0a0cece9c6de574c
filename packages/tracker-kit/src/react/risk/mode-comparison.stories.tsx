import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from '../../../../../.storybook/test-api.ts';
import { settingsOf } from '../../../test/example-days.ts';
import { ModeComparison } from './mode-comparison.tsx';

const meta = {
  title: 'Tracker/ModeComparison',
  component: ModeComparison,
  args: { settings: settingsOf(), winPercent: '55' },
} satisfies Meta<typeof ModeComparison>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FiveModes: Story = {
  play: async () => {
    await expect(screen.getAllByRole('rowheader')).toHaveLength(5);
    await expect(screen.getByRole('row', { current: true })).toHaveTextContent(
      'MODERATE7.006 of 69721.0572.11%7.23%36.25%',
    );
  },
};

export const AModeThatCannotReachTheTarget: Story = {
  args: { settings: settingsOf({ target: '2000' }) },
};
