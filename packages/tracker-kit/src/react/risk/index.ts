export { LadderChart, type LadderChartProps } from './ladder-chart.tsx';
export { ModeComparison, type ModeComparisonProps } from './mode-comparison.tsx';
export { RiskPanel, type RiskPanelProps } from './risk-panel.tsx';
export { RiskSummary, type RiskSummaryProps } from './risk-summary.tsx';
