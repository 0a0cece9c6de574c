import {
  checkSettings,
  dayOdds,
  fromCents,
  sizeDay,
  toCents,
  type DaySettings,
  type SettingsInput,
} from '@app/tracker-kit';
import { median, type Figure } from './figures.ts';

const LIMIT_MS = 200;
const RUNS = 3;

const BASE = {
  mode: 'MODERATE',
  mode_perc: '0.01',
  init_balance: '1000000',
  target_type: '$',
  target: '0.01',
  broker_percent: '87',
  m_multiplier: '2.13',
  max_steps: 12,
};

/** A stop loss near the first stake or the capital makes every session look out for it. */
const runs = (method: string): SettingsInput[] =>
  ['', '300', '20000'].map((stop_loss) => ({ method, stop_loss }));

const cycles = [15, 20, 27, 34, 38].flatMap((wins_needed): SettingsInput[] =>
  ['', '6000', '15000'].map((stop_loss) => ({
    method: 'masaniello',
    mode_perc: '1',
    max_steps: 50,
    wins_needed,
    stop_loss,
  })),
);

const GROUPS: Record<string, SettingsInput[]> = {
  'ladders of 12 stakes': runs('ladder'),
  'recover with 12 stakes': runs('recover'),
  'Soros with 12 wins': runs('soros').map((plan) => ({ ...plan, stake_step: '1' })),
  'Masaniello with 50 trades': cycles,
};

function checked(input: SettingsInput): DaySettings {
  const check = checkSettings(input);
  if (!check.ok) throw new Error(Object.values(check.errors).join(' '));
  return check.settings;
}

function withFiftySessions(plan: SettingsInput): DaySettings {
  const gain = toCents(sizeDay(checked({ ...BASE, ...plan })).gain_t);
  return checked({ ...BASE, ...plan, target: fromCents(50n * gain) });
}

/** A cycle's days are longest where it is won more often than not, but late. */
function winRatesFor({ wins_needed }: DaySettings): number[] {
  const hard = wins_needed ? [4, 10, 15].map((more) => 2 * wins_needed + more) : [20, 50, 85];
  return [0, ...hard, 100];
}

function timeOnce(settings: DaySettings, winPercent: number): number {
  const start = performance.now();
  dayOdds(settings, winPercent);
  return performance.now() - start;
}

/** `dayOdds` on the heaviest plans of 50 sessions: the slowest of each method, by its median run. */
export function measureOdds(): Promise<Figure[]> {
  const figures = Object.entries(GROUPS).map(([name, plans]): Figure => {
    const timings = plans
      .map(withFiftySessions)
      .flatMap((settings) =>
        winRatesFor(settings).map((win) =>
          Array.from({ length: RUNS }, () => timeOnce(settings, win)),
        ),
      );
    const medians = timings.map(median);
    const slowest = Math.max(...medians);
    return {
      name: `dayOdds, the slowest of ${medians.length} plans and win rates: ${name}`,
      measured: `${slowest.toFixed(0)} ms`,
      baseline: `${median(medians).toFixed(0)} ms for the middle one, ${Math.max(...timings.flat()).toFixed(0)} ms for the slowest single run`,
      target: `under ${LIMIT_MS} ms`,
      holds: slowest < LIMIT_MS,
    };
  });
  return Promise.resolve(figures);
}
