import { catalogue } from '@app/messages';

export const t = catalogue('kit.settings', {
  'label.mode': 'Mode',
  'label.mode_perc': 'Mode %',
  'label.init_balance': 'Init. Balance',
  'label.target_type': 'TargetType',
  'label.target': 'Target',
  'label.broker_percent': 'Broker %',
  'label.m_multiplier': 'M: Multiplier',
  'label.stop_loss': 'StopLoss',
  'label.method': 'Method',
  'label.max_steps': 'Trades per session',
  'label.wins_needed': 'Wins needed',
  'label.stake_step': 'Stake step',
  'label.id': 'The id',
  'label.at': 'Time',
  'label.marking_type': 'marking_type',
  'label.stake': 'Stake',
  'label.returned': 'Returned',
  'label.amount': 'Amount',
  'label.asset': 'Asset',
  'label.direction': 'Direction',
  'label.signal_id': 'signal_id',
  'label.device': 'device',
  'label.note': 'Note',

  'typed.tooLong': '{label} is too long to be an amount.',
  'typed.noDigits': '{label} needs a number, such as {example}.',
  'typed.negative': '{label} cannot be negative.',
  'typed.ambiguous':
    '{label} could be thousands or three decimals. Leave out the {mark, select, comma {comma} other {dot}}, or use at most 2 decimals.',
  'typed.separators': '{label} has a dot, comma or space out of place. Write it like {example}.',

  required: '{label} is required.',
  not_plain: '{label} must be a plain number, such as {example}.',
  too_many_decimals: '{label} can have at most 2 decimals.',
  out_of_range: '{label} must be between {least} and {most}.',
  not_whole: '{label} must be a whole number from 1 to {most}.',
  not_one_of: '{label} must be one of {choices}.',
  not_target_type: '{label} must be $ or %.',
  not_instant: '{label} must be an ISO instant, such as 2026-05-18T10:00:00Z.',
  not_text: '{label} holds a character that is not allowed.',
  too_long: '{label} can have at most {most} characters.',
  zero: '{label} cannot be 0.',
  gain_too_small:
    'Init. Balance is too small: a win would pay less than {cent}. Raise it, Mode % or Broker %.',
  target_too_small: 'Target comes to less than {cent} of this balance.',
  too_many_sessions:
    'Target needs {sessions} sessions, and a day holds {thousand, number}. Lower it to {most} in money or less.',
  ladder_too_costly: 'M: Multiplier makes one ladder cost more than {most}. Lower it or Mode %.',
  session_too_costly:
    'Trades per session makes one session stake more than {most}. Lower it or Mode %.',
  step_above_lot:
    'Stake step is above the lot of {lot}, which would round to nothing. Lower it, or raise Mode %.',
  wins_above_trades:
    'Wins needed cannot be more than the {most} trades of a session. Lower it, or raise Trades per session.',
  cycle_rounds_to_nothing:
    'Wins needed is so easy to reach that the stakes round to nothing. Raise it or Mode %, or lower Trades per session.',

  no_plan: 'This date has no plan yet. Use Calculate first.',
  plan_exists:
    'This day was already planned in another tab or on another device. That plan stays; use Edit plan to change it.',
  mark_missing: 'This mark is not in the day. It may have been removed on another device.',
  mark_exists: 'The day already holds another mark with this id.',
  day_full: 'A day holds at most {most} marks.',
  too_many_plans: "A day's plan can change at most {most} times.",
  note_changed: 'The note was changed on another device. Read that text first.',
});
