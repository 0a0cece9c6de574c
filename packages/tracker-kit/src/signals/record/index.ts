export { checkChain } from './check-chain.ts';
export type { ChainCheck, ChainFault, ChainSource } from './check-chain.ts';
export { applyEvent, EMPTY_HEAD, foldLink, hashedText } from './events.ts';
export type { ChainHead, ChainLink, SignalEvent } from './events.ts';
export {
  assetName,
  ATTEMPTS,
  attemptsEnd,
  countedAttempts,
  isWholeResult,
  phaseOf,
  SIGNAL_LIMITS,
} from './signal.ts';
export type { Attempt, Signal, SignalPhase, SignalResult, SignalTerms } from './signal.ts';
export { isCounted, summarizeSignals, Tallies, TALLY_FIELDS } from './totals.ts';
export type {
  RecordFigures,
  RecordRates,
  RecordRow,
  RecordSummary,
  RecordTotals,
  SignalRecord,
  Tally,
  TallyRow,
} from './totals.ts';
