export { BalancePanel, type BalancePanelProps } from './balance-panel.tsx';
export { NextStake, type NextStakeProps } from './next-stake.tsx';
export { SessionStrip, type SessionStripProps } from './session-strip.tsx';
export { SessionsTable, type SessionsTableProps } from './sessions-table.tsx';
export { StakePanel, type StakePanelProps } from './stake-panel.tsx';
export { CurrencyProvider, type CurrencyProviderProps } from '../currency.tsx';
