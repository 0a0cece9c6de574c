import type { Meta, StoryObj } from '@storybook/react-vite';
import { settingsOf } from '../../../test/example-days.ts';
import { RiskSummary } from './risk-summary.tsx';

const meta = {
  title: 'Tracker/RiskSummary',
  component: RiskSummary,
  args: { settings: settingsOf({ m_multiplier: '2' }), winRate: '55', className: 'max-w-md' },
} satisfies Meta<typeof RiskSummary>;

export default meta;

export const WithAWarning: StoryObj<typeof meta> = {};
