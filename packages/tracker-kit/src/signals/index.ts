export * from './record/index.ts';
export { checkDraft, checkDrafts, draftSignal } from './drafts.ts';
export type { DeskDefaults, DraftCheck, DraftFault, SignalDraft } from './drafts.ts';
export { followSignals, type Following } from './follow.ts';
export { compareWithSignals } from './own/compare.ts';
export type { FirstEntries, MemberTrade, OwnComparison, OwnSignal } from './own/compare.ts';
export { replaySignals } from './own/replay.ts';
export type { ReplayEnd, ReplayOptions, SignalReplay } from './own/replay.ts';
export { readPaste, readSignals } from './reader/read-signals.ts';
export type {
  PastedPart,
  ReadSignal,
  SignalsReading,
  Unread,
  UnreadCode,
} from './reader/shapes.ts';
