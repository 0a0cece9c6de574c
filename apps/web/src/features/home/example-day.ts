import { MODES, type DaySettings, type Mark, type MarkingType } from '@app/tracker-kit';

export const EXAMPLE_SETTINGS: DaySettings = {
  mode: 'CONSERVATIVE',
  ...MODES.CONSERVATIVE,
  init_balance: '2000.00',
  target_type: '$',
  target: '20.00',
  broker_percent: '80.00',
  m_multiplier: '2.25',
  stop_loss: '150.00',
};

/** As many losses as wins: an example must not suggest a win rate that nobody has measured. */
const PLAYED: MarkingType[] = [
  'complete',
  'loss',
  'complete',
  'loss',
  'exit',
  'complete',
  'loss',
  'complete',
  'loss',
];

export const EXAMPLE_MARKS: readonly Mark[] = PLAYED.map((marking_type) => ({ marking_type }));
