export { BalancePanel, type BalancePanelProps } from './day/balance-panel.tsx';
export { NextStake, type NextStakeProps } from './day/next-stake.tsx';
export { SessionStrip, type SessionStripProps } from './day/session-strip.tsx';
export { SessionsTable, type SessionsTableProps } from './day/sessions-table.tsx';
export { StakePanel, type StakePanelProps } from './day/stake-panel.tsx';

export { ModeTable, type ModeTableProps } from './history/mode-table.tsx';
export { PeriodStepper, type PeriodStepperProps } from './history/period-stepper.tsx';
export { ProfitChart, type ProfitChartProps } from './history/profit-chart.tsx';
export { ResultCalendar, type ResultCalendarProps } from './history/result-calendar.tsx';
export { StatisticsPanel, type StatisticsPanelProps } from './history/statistics-panel.tsx';
export { WeekTable, type WeekTableDay, type WeekTableProps } from './history/week-table.tsx';

export { AmountField, type AmountFieldProps } from './plan/amount-field.tsx';
export { PlanForm, type PlanFormProps } from './plan/plan-form.tsx';

export { LadderChart, type LadderChartProps } from './risk/ladder-chart.tsx';
export { ModeComparison, type ModeComparisonProps } from './risk/mode-comparison.tsx';
export { RiskPanel, type RiskPanelProps } from './risk/risk-panel.tsx';
export { RiskSummary, type RiskSummaryProps } from './risk/risk-summary.tsx';
