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
      'MODERATE721.057.23%36.25%72.11%−3.907.006 of 69',
    );
  },
};

export const AModeThatCannotReachTheTarget: Story = {
  args: { settings: settingsOf({ target: '2000' }) },
};
