import type { Day } from './day.ts';
import { formatAmount, fromCents, toCents } from './money.ts';

/** Says where the day stands. A warning outranks a reached target: it is about the next click. */
export function sessionMessage(day: Omit<Day, 'session_message'>): string {
  const profit = formatAmount(day.profit, { signed: true });
  const target = formatAmount(day.target_amount);

  if (day.next_stake === null) {
    if (day.target_reached)
      return `Every session is filled. Target reached: the day ends at ${profit}.`;
    const short = formatAmount(fromCents(toCents(day.target_amount) - toCents(day.profit)));
    return `Every session is filled. The day ends at ${profit}, ${short} short of the ${target} target.`;
  }

  const stake = formatAmount(day.next_stake);
  if (day.warning === 'balance') {
    return `Stop: your balance of ${formatAmount(day.current_balance)} cannot cover the next stake of ${stake}. Exit this session.`;
  }
  if (day.warning === 'stop_loss') {
    const stopLoss = formatAmount(day.stop_loss);
    return toCents(day.profit) < -toCents(day.stop_loss)
      ? `Stop: the day is at ${profit}, past your stop loss of ${stopLoss}.`
      : `Stop: losing the next stake of ${stake} would pass your stop loss of ${stopLoss}.`;
  }
  if (day.target_reached) return `Target reached: ${profit} against ${target}. Stop for today.`;
  return `Session ${day.session_statuses.length + 1} of ${day.total_sessions}: stake ${day.next_step} of ${day.ladder.length}, ${stake}, is due.`;
}
