import type {
  AnyDay,
  AnyMark,
  Day,
  Mark,
  MarkType,
  Plans,
  Session,
  SessionStatus,
  Trade,
} from './day.ts';
import { divideRounded, formatAmount, fromCents, toCents } from './money.ts';
import { t } from './record/messages.ts';
import { sessionMessage } from './record/session-message.ts';
import { suggestionAt } from './record/suggestion.ts';
import { Walk } from './record/walk.ts';
import { settingsIn } from './settings.ts';
import { sizeDay } from './sizing.ts';

/** Why a mark of the suggested stake does not fit the plan now, or null when it does. */
export function markRefusal(
  day: Pick<Day, 'next_stake' | 'warning' | 'current_balance'>,
  type: MarkType,
): string | null {
  if (day.next_stake === null) return t('refusal.filled');
  if (day.warning !== 'balance' || type === 'exit') return null;
  const [balance, stake] = [formatAmount(day.current_balance), formatAmount(day.next_stake)];
  return t('refusal.balance', { balance, stake });
}

/**
 * Derives a whole day from its settings and its marks, which are in order. The browser and the server
 * both call this, so they cannot disagree. A mark with neither id nor stake only follows the plan:
 * ask `markRefusal` before adding one, because past the last slot it throws.
 */
export function replayDay(plans: Plans, marks: readonly Mark[]): Day;
export function replayDay(plans: Plans, marks: readonly AnyMark[]): AnyDay;
export function replayDay(plans: Plans, marks: readonly AnyMark[]): AnyDay {
  const sizing = sizeDay(plans);
  const walk = new Walk(plans);
  const sessions: Session[] = [];
  const statuses: SessionStatus[] = [];
  let trades: Trade[] = [];
  let profitBeforeSession = 0n;
  let breaches = 0;

  const isFilled = (): boolean => statuses.length >= sizing.total_sessions && trades.length === 0;
  const sessionSoFar = (status: Session['status']): Session => ({
    number: statuses.length + 1,
    status,
    trades,
    result: fromCents(walk.profit - profitBeforeSession),
    balance_after: fromCents(walk.balance),
  });

  for (const mark of marks) {
    if (mark.id === undefined && mark.stake === undefined && isFilled()) {
      throw new RangeError('The day has more marks than its sessions hold.');
    }
    const { trade, result, ended } = walk.take(mark);
    if (trade?.breach) breaches += 1;
    if (trade && trade.outcome !== 'tie') {
      trades.push({
        stake: fromCents(trade.stake),
        won: trade.outcome === 'won',
        broker_percent: fromCents(trade.payout),
        result: fromCents(result),
        breach: trade.breach,
      });
    }
    if (!ended) continue;
    sessions.push(sessionSoFar(ended));
    statuses.push(ended);
    trades = [];
    profitBeforeSession = walk.profit;
  }
  if (trades.length > 0) sessions.push(sessionSoFar('open'));

  walk.moveTo(Infinity);
  const next = suggestionAt(walk);
  const due = isFilled() ? null : next;
  const day = Object.assign(settingsIn(plans), sizing, {
    ...(plans.earlier_plans && { earlier_plans: plans.earlier_plans }),
    marks: [...marks],
    profit: fromCents(walk.profit),
    current_balance: fromCents(walk.balance),
    fg_percent: fromCents(divideRounded(walk.profit * 10_000n, toCents(plans.init_balance))),
    session_statuses: statuses,
    sessions,
    next_stake: due?.stake ?? null,
    next_step: due?.step ?? null,
    warning: due?.warning ?? null,
    breaches,
    target_reached: walk.profit >= toCents(sizing.target_amount),
  });
  return Object.assign(day, { session_message: sessionMessage(day, next) });
}
