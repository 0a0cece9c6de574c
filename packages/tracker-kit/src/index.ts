export { checkNumber, checkSettings } from './check-settings.ts';
export type {
  NumberCheck,
  NumericSetting,
  SettingErrors,
  SettingsCheck,
  SettingsInput,
} from './check-settings.ts';
export {
  addDays,
  dateInWeek,
  formatDate,
  isDate,
  localDate,
  periodRange,
  PERIODS,
  weekdayOf,
  WEEKDAYS,
} from './dates.ts';
export type { DateRange, Period, Weekday } from './dates.ts';
export { MARKING_TYPES, MAX_NOTE_LENGTH } from './day.ts';
export type { Day, Mark, MarkingType, Session, SessionStatus, Trade, Warning } from './day.ts';
export { MODE_NAMES, MODES } from './modes.ts';
export type { Mode, ModeName } from './modes.ts';
export { formatAmount, fromCents, signOf, sumAmounts, toCents } from './money.ts';
export type { FormatAmountOptions } from './money.ts';
export { markRefusal, replayDay } from './replay.ts';
export { sameSettings, SETTING_LABELS, SETTING_NAMES, TARGET_TYPES } from './settings.ts';
export type { DaySettings, SettingName, TargetType } from './settings.ts';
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
} from './statistics.ts';
export type { CurvePoint, DayRecord, Statistics } from './statistics.ts';
