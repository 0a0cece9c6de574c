import type { Meta, StoryObj } from '@storybook/react-vite';
import { seededHistory } from '../../../test/seeded-days.ts';
import { StatisticsPanel } from './statistics-panel.tsx';

const meta = {
  title: 'History/StatisticsPanel',
  component: StatisticsPanel,
  args: { days: seededHistory('2026-03-01', 82) },
} satisfies Meta<typeof StatisticsPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeMonths: Story = {};

export const NoDays: Story = { args: { days: [] } };
