import type { AnyDay } from '../../../day.ts';
import { formatAmount, signOf, toCents } from '../../../money.ts';
import { sessionMessage } from '../../../record/session-message.ts';
import type { Suggestion } from '../../../record/suggestion.ts';
import { brief } from '../../figures.tsx';
import { t as dayText } from '../messages.ts';
import type { Said } from '../session-message.tsx';
import type { TradeWarning } from '../trade-question.tsx';
import { t } from './messages.ts';

/** Words the trade about to be placed, also when it lies past the planned sessions. */
const standing = (day: AnyDay, next: Suggestion): string =>
  sessionMessage({ ...day, next_stake: next.stake }, next);

/** The day's own reason against a stake, else the caller's. */
export function warningOf(
  day: AnyDay,
  next: Suggestion,
  isOwnStake: boolean,
  outside: TradeWarning | null,
): (TradeWarning & { isBreach: boolean }) | null {
  if (!next.warning) return outside && { ...outside, isBreach: true };
  const amounts = { balance: formatAmount(day.current_balance), stake: formatAmount(next.stake) };
  // Leaving the session mends nothing when it is the typed stake that is too large.
  const isMistyped = isOwnStake && next.warning === 'balance';
  return {
    title: dayText(`ask.${next.warning}`),
    message: isMistyped ? t('overBalance', amounts) : standing(day, next),
    isBreach: next.stop_loss_room !== null && toCents(next.stake) > toCents(next.stop_loss_room),
  };
}

/** What the panel says of a trade that nothing warns against. */
export function routineOf(day: AnyDay, next: Suggestion): Said {
  return { state: day.target_reached ? 'reached' : 'spoken', text: standing(day, next) };
}

/** What it says in place of a next trade. */
export function closingOf(day: AnyDay, next: Suggestion): Said {
  if (day.next_stake !== null) return { state: 'stop', text: standing(day, next) };
  return { state: day.target_reached ? 'reached' : 'plain', text: day.session_message };
}

/** Set when a win would end the session with less than it has lost. */
export function shortfallOf(next: Suggestion): string | null {
  const endsAtAWin = next.method === 'ladder' || next.method === 'recover';
  if (!endsAtAWin || signOf(next.net_if_won) >= 0) return null;
  return t('fallsShort', {
    payout: brief(next.broker_percent),
    net: formatAmount(next.net_if_won),
  });
}
