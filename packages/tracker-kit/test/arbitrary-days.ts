import fc from 'fast-check';
import {
  checkSettings,
  fromCents,
  MARKING_TYPES,
  markRefusal,
  MODE_NAMES,
  replayDay,
  toCents,
} from '../src/index.ts';
import type { Mark } from '../src/index.ts';

const decimal = (min: bigint, max: bigint) => fc.bigInt({ min, max }).map(fromCents);
const money = fc.oneof(decimal(1n, 500_000n), decimal(1n, 100_000_000_000n));

/** Settings from all over the limits. The target is drawn in sessions, so that most are accepted. */
export const anySettings = fc
  .record({
    mode: fc.constantFrom(...MODE_NAMES),
    mode_perc: fc.oneof(decimal(1n, 300n), decimal(1n, 10_000n)),
    init_balance: money,
    broker_percent: decimal(1n, 9999n),
    m_multiplier: fc.oneof(decimal(100n, 300n), decimal(100n, 1000n)),
    stop_loss: fc.oneof(fc.constant(''), money),
    sessions: fc.bigInt({ min: 1n, max: 30n }),
  })
  .map(({ sessions, ...input }) => {
    const gain =
      (toCents(input.init_balance) * toCents(input.mode_perc) * toCents(input.broker_percent)) /
      100_000_000n;
    return checkSettings({ ...input, target_type: '$', target: fromCents(gain * sessions + 1n) });
  })
  .filter((checked) => checked.ok)
  .map((checked) => checked.settings);

const anyMark = fc.oneof(
  fc.record({ marking_type: fc.constantFrom(...MARKING_TYPES, 'loss' as const) }),
  fc.record({ marking_type: fc.constant('loss' as const) }),
  fc.record({ marking_type: fc.constant('complete' as const), broker_percent: decimal(1n, 9999n) }),
);

/** A day as a trader could have recorded it: refused marks are left out. */
export const anyDay = fc
  .tuple(anySettings, fc.array(anyMark, { maxLength: 40, size: 'max' }))
  .map(([settings, tried]) =>
    tried.reduce(
      (day, mark: Mark) =>
        markRefusal(day, mark.marking_type) ? day : replayDay(settings, [...day.marks, mark]),
      replayDay(settings, []),
    ),
  );

export const SEEDED = { seed: 20260518, numRuns: 300 };
