export type { UnsentChange } from './change-row.tsx';
export { SyncStatus, type SyncStatusProps } from './sync-status.tsx';
export { UnsentChanges, type UnsentChangesProps } from './unsent-changes.tsx';
