import { catalogue } from '@app/messages';

export const t = catalogue('server.signals', {
  assetLabel: 'Asset',
  otcLabel: 'OTC',
  directionLabel: 'Direction',
  entryLabel: 'Entry time',
  expiryLabel: 'Expiry in seconds',
  galesLabel: 'Gales',
  payoutLabel: 'Payout',
  noteLabel: 'Note',
  zoneLabel: 'Time zone',
  notBetween: '{label} must be a whole number from {min} to {max}.',
  notInstant: '{label} must be a date and time with its zone, such as 2026-05-18T14:05:00Z.',
  notPayout: 'Payout must be a percent from {least, number} to {most, number}.',
  notZone: '{label} must be a name such as America/Sao_Paulo, or an offset such as -03:00.',
  notPlain: '{label} must not hold control characters.',
  notAttempts: 'Attempts must be a list of one to four of win, loss and tie.',
  notSignal: 'Each signal must be an object.',
  listLength: 'Send from 1 to {max} signals at a time.',
  entryPassed: 'That entry time has passed, so the signal was not published.',
  entryTooFar: 'A signal can be scheduled up to {days} days ahead.',
  idUsed: 'Signal {number} was already published with this id, and differs from this one.',
  unknownSignal: 'There is no such signal.',
  alreadyWithdrawn: 'Signal {number} was withdrawn, so it takes no result.',
  notWhole:
    'Attempts must end at a win, a tie or the last gale. This signal has {gales, plural, =0 {no gale} one {# gale} other {# gales}}.',
  tooEarly:
    'That attempt has not expired yet. Try again in {seconds, plural, one {# second} other {# seconds}}.',
  needsReason: 'Signal {number} already has a result. Give a reason to correct it.',
  tooLateToWithdraw: 'The entry time has passed, so signal {number} stays on the record.',

  published: 'Signal {number} is published.',
  listPublished:
    '{count, plural, =0 {No signal was} one {# signal is} other {# signals are}} published.',
  resultGiven: 'Signal {number} has its result.',
  withdrawn: 'Signal {number} is withdrawn.',
  desk: 'The signal desk.',
  settingsSaved: "The desk's settings are saved.",
  recordPage: '{state, select, on {The record page is public.} other {The record page is hidden.}}',
  signals: 'The signals.',
  record: 'The record of the signals.',
  chain: "The record's chain.",

  auditPublished: 'Published signal {number}',
  auditList: 'Published signals {first} to {last}',
  auditResult: 'Gave the result of signal {number}',
  auditCorrected: 'Corrected the result of signal {number}',
  auditWithdrawn: 'Withdrew signal {number}',
  auditSettings: "Changed the signal desk's settings",
  auditRecordPage: '{state, select, on {Made the record page public} other {Hid the record page}}',

  headline:
    '{example, select, yes {Example signal} other {Signal}} {number}: {asset} {direction, select, up {▲ UP} other {▼ DOWN}}',
  terms:
    'Expiry {expiry} {unit, select, second {s} minute {min} other {h}} · {gales, plural, =0 {no gale} one {up to # gale} other {up to # gales}} · payout {payout}%',
  entry: 'Entry at {time}, {day} ({zone})',
  utcOffset: 'UTC{offset}',
});
