import { readSettings } from '../../check-settings.ts';
import { localDate } from '../../dates.ts';
import type { AnyMark } from '../../day.ts';
import { fromCents, toCents } from '../../money.ts';
import { Walk } from '../../record/walk.ts';
import { replayDay } from '../../replay.ts';
import type { DaySettings } from '../../settings.ts';
import { sizeDay } from '../../sizing.ts';
import { recordOf, type DayRecord } from '../../statistics.ts';
import { attemptsEnd, countedAttempts, type Signal } from '../record/signal.ts';

/** Why a replayed day ended. `signals` is for one that ran out of them first. */
export type ReplayEnd = 'target' | 'sessions' | 'stop_loss' | 'balance' | 'signals';

export interface ReplayOptions {
  /** Whether a lost entry is followed by the signal's gales. Default: true. */
  gales?: boolean | undefined;
  /** The trading day that an instant falls on. Default: this device's. */
  dateOf?: ((instant: Date) => string) | undefined;
}

export interface SignalReplay {
  days: (DayRecord & { ended: ReplayEnd })[];
  closing_balance: string;
  largest_stake: string;
  /** The signals that were traded, and those that came during a trade or after the day had ended. */
  taken: number;
  left: number;
  /** The first date on which the plan could not be run with the balance that was left, if any. */
  stopped_on: string | null;
}

const MARKS = { win: 'complete', loss: 'loss', tie: 'tie' } as const;

function playDay(
  settings: DaySettings,
  signals: readonly Signal[],
  withGales: boolean,
): { marks: AnyMark[]; ended: ReplayEnd; taken: number } {
  const { target_amount, total_sessions } = sizeDay(settings);
  const walk = new Walk(settings);
  const reached = (): ReplayEnd | null => {
    if (walk.profit >= toCents(target_amount)) return 'target';
    return walk.ended >= total_sessions ? 'sessions' : null;
  };
  const marks: AnyMark[] = [];
  let [taken, busyUntil] = [0, 0];

  for (const signal of signals) {
    // A stake rests on the last result, which is not known while that trade runs.
    if (Date.parse(signal.entry_at) < busyUntil) continue;
    const attempts = countedAttempts(signal).slice(0, withGales ? undefined : 1);
    for (const [index, attempt] of attempts.entries()) {
      const stake = walk.suggestion(toCents(signal.payout));
      const ended = reached() ?? walk.warningFor(stake);
      if (ended) return { marks, ended, taken };
      const mark = {
        marking_type: MARKS[attempt],
        stake: fromCents(stake),
        broker_percent: signal.payout,
      };
      walk.take(mark);
      marks.push(mark);
      if (index === 0) taken += 1;
    }
    busyUntil = attemptsEnd(signal, attempts.length);
  }
  return { marks, ended: reached() ?? 'signals', taken };
}

/**
 * Plays finished signals under a plan, as a trader who places every suggestion at the signal's payout
 * and stops for the day at the target, the last session or a warning. Each day opens with the balance
 * that the last one closed on. A signal with no result is lost, gales and all.
 */
export function replaySignals(
  finished: readonly Signal[],
  plan: DaySettings,
  { gales = true, dateOf = localDate }: ReplayOptions = {},
): SignalReplay {
  const counted = finished
    .filter(({ withdrawal }) => !withdrawal)
    .toSorted((a, b) => Date.parse(a.entry_at) - Date.parse(b.entry_at));
  const byDate = new Map<string, Signal[]>();
  for (const signal of counted) {
    const date = dateOf(new Date(signal.entry_at));
    if (!byDate.get(date)?.push(signal)) byDate.set(date, [signal]);
  }

  const days: SignalReplay['days'] = [];
  let [balance, largest, taken] = [plan.init_balance, 0n, 0];
  let stopped_on: string | null = null;
  for (const [date, signals] of byDate) {
    const settings = { ...plan, init_balance: balance };
    if (!readSettings(settings).ok) {
      stopped_on = date;
      break;
    }
    const played = playDay(settings, signals, gales);
    const day = replayDay(settings, played.marks);
    days.push({ ...recordOf(date, day), ended: played.ended });
    for (const { stake = '0' } of played.marks)
      if (toCents(stake) > largest) largest = toCents(stake);
    balance = day.current_balance;
    taken += played.taken;
  }
  const left = counted.length - taken;
  return {
    days,
    closing_balance: balance,
    largest_stake: fromCents(largest),
    taken,
    left,
    stopped_on,
  };
}
