import type { AnyDay } from '../day.ts';
import { formatAmount, fromCents, signOf, toCents } from '../money.ts';
import { t } from './messages.ts';
import type { Suggestion } from './suggestion.ts';

export type StandingCode = Exclude<Parameters<typeof t>[0], `refusal.${string}`>;

type Standing = Omit<AnyDay, 'session_message'>;

/** Where the day stands. A warning outranks a reached target: it is about the next click. */
export function standingCode(day: Standing, next: Suggestion): StandingCode {
  if (day.next_stake === null) return day.target_reached ? 'filled_on_target' : 'filled_short';
  if (next.warning === 'balance') return next.is_day_over ? 'day_over' : 'balance_short';
  if (next.warning === 'stop_loss') {
    return signOf(next.stop_loss_room ?? '0') < 0 ? 'past_stop_loss' : 'risks_stop_loss';
  }
  if (day.target_reached) return 'target_reached';
  if (next.session > day.total_sessions) return 'due_extra';
  return next.method === 'soros' || next.method === 'masaniello' ? `due_${next.method}` : 'due';
}

/** Says where the day stands, with `next` as the trade about to be placed. */
export function sessionMessage(day: Standing, next: Suggestion): string {
  return t(standingCode(day, next), {
    profit: formatAmount(day.profit, { signed: true }),
    balance: formatAmount(day.current_balance),
    target: formatAmount(day.target_amount),
    short: formatAmount(fromCents(toCents(day.target_amount) - toCents(day.profit))),
    stopLoss: formatAmount(day.stop_loss || '0'),
    stake: formatAmount(next.stake),
    session: next.session,
    sessions: day.total_sessions,
    step: next.step,
    steps: next.steps,
    wins: next.wins_to_go,
  });
}
