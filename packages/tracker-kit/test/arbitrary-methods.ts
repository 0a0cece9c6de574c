import fc from 'fast-check';
import { checkSettings, fromCents, METHODS, sizeDay, toCents } from '../src/index.ts';
import type { Method } from '../src/index.ts';
import { EXAMPLE_INPUT } from './example-days.ts';

export const decimal = (min: bigint, max: bigint) => fc.bigInt({ min, max }).map(fromCents);

/** Plans of these methods, from small change to the largest balance. The target is drawn in sessions. */
export const anyPlan = (
  methods: readonly Method[] = METHODS,
  { mostSteps = 50, mostSessions = 6n } = {},
) =>
  fc
    .record({
      method: fc.constantFrom(...methods),
      steps: fc.integer({ min: 1, max: mostSteps }),
      wins: fc.nat(),
      mode_perc: fc.oneof(decimal(1n, 300n), decimal(1n, 10_000n)),
      init_balance: fc.oneof(decimal(1000n, 500_000n), decimal(1n, 100_000_000_000n)),
      broker_percent: fc.oneof(fc.constantFrom('50', '80'), decimal(1n, 9999n)),
      m_multiplier: decimal(100n, 300n),
      stop_loss: fc.oneof(fc.constant(''), decimal(1n, 50_000n)),
      stake_step: fc.constantFrom('0.01', '0.01', '0.05', '1', '100'),
      sessions: fc.bigInt({ min: 1n, max: mostSessions }),
    })
    .map(({ steps, wins, sessions, ...drawn }) => {
      const max_steps = drawn.method === 'masaniello' ? steps : 1 + ((steps - 1) % 12);
      const input = { ...EXAMPLE_INPUT, ...drawn, max_steps, wins_needed: 1 + (wins % max_steps) };
      const sized = checkSettings({ ...input, target: '0.01' });
      if (!sized.ok) return sized;
      const target = fromCents(toCents(sizeDay(sized.settings).gain_t) * sessions);
      return checkSettings({ ...input, target });
    })
    .filter((checked) => checked.ok)
    .map((checked) => checked.settings);
