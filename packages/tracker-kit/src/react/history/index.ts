export { MethodTable, type MethodTableProps } from './method-table.tsx';
export { ModeTable, type ModeTableProps } from './mode-table.tsx';
export { PeriodStepper, type PeriodStepperProps } from './period-stepper.tsx';
export { ProfitChart, type ProfitChartProps } from './profit-chart.tsx';
export { ResultCalendar, type ResultCalendarProps } from './result-calendar.tsx';
export { StatisticsPanel, type StatisticsPanelProps } from './statistics-panel.tsx';
export { WeekTable, type WeekTableDay, type WeekTableProps } from './week-table.tsx';
