export { cleanCode, isFirstName, isName, MIN_PASSWORD_LENGTH } from './account-rules.ts';
export { checkNumber, checkSettings, readSettings } from './check-settings.ts';
export type {
  NumberCheck,
  NumericSetting,
  SettingErrors,
  SettingsCheck,
  SettingsInput,
  SettingsReading,
} from './check-settings.ts';
export {
  addDays,
  dateInWeek,
  FIRST_DATE,
  formatDate,
  isDate,
  LAST_DATE,
  localDate,
  periodRange,
  PERIODS,
  weekdayOf,
  WEEKDAYS,
} from './dates.ts';
export type { DateRange, Period, Weekday } from './dates.ts';
export { DIRECTIONS, MARK_TYPES, MARKING_TYPES, MAX_MARKS, MAX_NOTE_LENGTH } from './day.ts';
export type {
  AnyDay,
  AnyMark,
  Day,
  Direction,
  EarlierPlan,
  Mark,
  MarkingType,
  MarkType,
  Plans,
  Session,
  SessionStatus,
  Trade,
  Warning,
} from './day.ts';
export { MODE_NAMES, MODES } from './modes.ts';
export type { Mode, ModeName } from './modes.ts';
export { formatAmount, formatMoney, fromCents, signOf, sumAmounts, toCents } from './money.ts';
export type { FormatAmountOptions } from './money.ts';
export { markRefusal, replayDay } from './replay.ts';
export {
  METHODS,
  sameSettings,
  SETTING_NAMES,
  settingsIn,
  STAKING_NAMES,
  TARGET_TYPES,
} from './settings.ts';
export type { DaySettings, Method, SettingName, StakingName, TargetType } from './settings.ts';
export { SETTING_LABELS, settingLabel } from './setting-labels.ts';
export { sizeDay } from './sizing.ts';
export type { Sizing } from './sizing.ts';
export { draftOf, editDraft, EMPTY_DRAFT, readDraft, readTypedNumber } from './draft.ts';
export type { Draft, DraftReading } from './draft.ts';
export { amountMessage, parseAmount } from './parse-amount.ts';
export type { AmountFault, ParsedAmount } from './parse-amount.ts';
export { sanitizeAmount } from './typed-digits.ts';
export type { TypedText } from './typed-digits.ts';
export { assessRisk, DEFAULT_WIN_PERCENT } from './risk.ts';
export type { LadderStep, Risk, RiskWarning } from './risk.ts';
export {
  MIN_TRADES_FOR_WIN_RATE,
  profitCurve,
  recordOf,
  statisticsByMode,
  statisticsOf,
  winPercentOf,
} from './statistics.ts';
export type { CurvePoint, DayRecord, Statistics } from './statistics.ts';
export { wordFault } from './fault.ts';
export type { Fault, FaultCode } from './fault.ts';
export { applyChange } from './record/apply-change.ts';
export type { ChangeOutcome, DayChange } from './record/apply-change.ts';
export { deriveDay, pinMarks, stampAfter } from './record/day-log.ts';
export type { DayLog, RecordedDay, RecordedMark } from './record/day-log.ts';
export { entriesOf } from './record/entries.ts';
export type { Entry } from './record/entries.ts';
export type { MarkInput } from './record/read-mark.ts';
export {
  ACCOUNT_KINDS,
  FIRST_ACCOUNT_ID,
  MAX_ACCOUNT_NAME_LENGTH,
  MAX_ACCOUNTS,
} from './trading-account.ts';
export type { AccountKind, TradingAccount } from './trading-account.ts';
export * from './limits/index.ts';
export * from './odds/index.ts';
export * from './review/index.ts';
export * from './statements/importing.ts';
