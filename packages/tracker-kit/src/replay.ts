import type { Day, Mark, MarkingType, Session, SessionStatus, Trade, Warning } from './day.ts';
import { divideRounded, formatAmount, fromCents, percentOf, toCents } from './money.ts';
import { sessionMessage } from './session-message.ts';
import type { DaySettings } from './settings.ts';
import { sizeDay } from './sizing.ts';

/** Why a day cannot take this mark now, or null when it can. */
export function markRefusal(
  day: Pick<Day, 'next_stake' | 'warning' | 'current_balance'>,
  type: MarkingType,
): string | null {
  if (day.next_stake === null) return 'Every session of this day is already filled.';
  if (day.warning === 'balance' && type !== 'exit') {
    return `The balance of ${formatAmount(day.current_balance)} cannot cover a stake of ${formatAmount(day.next_stake)}. Only Exit Session is possible.`;
  }
  return null;
}

/**
 * Derives a whole day from its settings and marks. The browser and the server both call this, so
 * they cannot disagree. Ask `markRefusal` before adding a mark; one past the last slot throws.
 */
export function replayDay(settings: DaySettings, marks: readonly Mark[]): Day {
  const sizing = sizeDay(settings);
  const ladder = sizing.ladder.map(toCents);
  const opening = toCents(settings.init_balance);
  const usualPayout = toCents(settings.broker_percent);
  const stopLoss = settings.stop_loss === '' ? null : toCents(settings.stop_loss);

  const sessions: Session[] = [];
  const statuses: SessionStatus[] = [];
  let trades: Trade[] = [];
  let profit = 0n;
  let profitBeforeSession = 0n;
  let breaches = 0;

  const dueStake = (): bigint | undefined =>
    statuses.length < sizing.total_sessions ? ladder[trades.length] : undefined;
  const warningFor = (stake: bigint): Warning | null => {
    if (stake > opening + profit) return 'balance';
    return stopLoss !== null && profit - stake < -stopLoss ? 'stop_loss' : null;
  };
  const sessionSoFar = (status: Session['status']): Session => ({
    number: statuses.length + 1,
    status,
    trades,
    result: fromCents(profit - profitBeforeSession),
    balance_after: fromCents(opening + profit),
  });
  const endSession = (status: SessionStatus): void => {
    sessions.push(sessionSoFar(status));
    statuses.push(status);
    trades = [];
    profitBeforeSession = profit;
  };

  for (const mark of marks) {
    const stake = dueStake();
    if (stake === undefined) throw new RangeError('The day has more marks than its sessions hold.');
    if (mark.marking_type === 'exit') {
      endSession('exited');
      continue;
    }
    const won = mark.marking_type === 'complete';
    const breach = warningFor(stake) === 'stop_loss';
    const payout = mark.broker_percent === undefined ? usualPayout : toCents(mark.broker_percent);
    const result = won ? percentOf(stake, payout) : -stake;
    trades.push({
      stake: fromCents(stake),
      won,
      broker_percent: fromCents(payout),
      result: fromCents(result),
      breach,
    });
    profit += result;
    if (breach) breaches += 1;
    if (won) endSession('completed');
    else if (trades.length === ladder.length) endSession('exited');
  }
  if (trades.length > 0) sessions.push(sessionSoFar('open'));

  const stake = dueStake();
  // Field by field: spreading several objects into one costs more than the replay itself.
  const day: Day = {
    mode: settings.mode,
    mode_perc: settings.mode_perc,
    init_balance: settings.init_balance,
    target_type: settings.target_type,
    target: settings.target,
    broker_percent: settings.broker_percent,
    m_multiplier: settings.m_multiplier,
    stop_loss: settings.stop_loss,
    martingale_pattern: settings.martingale_pattern,
    lot_size: sizing.lot_size,
    gain_t: sizing.gain_t,
    target_amount: sizing.target_amount,
    total_sessions: sizing.total_sessions,
    ladder: sizing.ladder,
    marks: [...marks],
    profit: fromCents(profit),
    current_balance: fromCents(opening + profit),
    fg_percent: fromCents(divideRounded(profit * 10_000n, opening)),
    session_statuses: statuses,
    sessions,
    next_stake: stake === undefined ? null : fromCents(stake),
    next_step: stake === undefined ? null : trades.length + 1,
    warning: stake === undefined ? null : warningFor(stake),
    breaches,
    target_reached: profit >= toCents(sizing.target_amount),
    session_message: '',
  };
  day.session_message = sessionMessage(day);
  return day;
}
