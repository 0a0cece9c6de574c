import type { Meta, StoryObj } from '@storybook/react-vite';
import { seededHistory } from '../../../test/seeded-days.ts';
import { ModeTable } from './mode-table.tsx';

const meta = {
  title: 'History/ModeTable',
  component: ModeTable,
  args: { days: seededHistory('2026-03-01', 82) },
} satisfies Meta<typeof ModeTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeMonths: Story = {};
