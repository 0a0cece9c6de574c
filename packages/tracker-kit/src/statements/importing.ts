// The rules that the server and the views share. They need no file reader, so the root entry has them.
export { borrowedPlan } from './borrowed-plan.ts';
export { brokerKey, REQUIRED_FIELDS, STATEMENT_FIELDS } from './formats.ts';
export type { ColumnMapping, SavedMapping } from './formats.ts';
export { effectOf, importBatches, reviewImport } from './import-plan.ts';
export type {
  ImportBatch,
  ImportChoices,
  ImportReview,
  MarkAddress,
  MarkCounts,
  SentTrade,
} from './import-plan.ts';
export { outlineOf } from './outline.ts';
export type { StatementOutline } from './outline.ts';
export { pairMarks } from './pair-marks.ts';
export type { HeldTrade } from './pair-marks.ts';
export { reconcile } from './reconcile.ts';
export type { ReconciledDay } from './reconcile.ts';
export { moneyOfTrade, withMark, withTrades } from './trade-marks.ts';
export { IMPORT_BATCH_SIZE, MAX_BROKER_LENGTH, MAX_EXTERNAL_ID_LENGTH } from './trade.ts';
export type { StatementTrade } from './trade.ts';
