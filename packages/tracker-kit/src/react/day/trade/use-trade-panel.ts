import { useRef, useState, type RefObject } from 'react';
import type { AnyDay, AnyMark } from '../../../day.ts';
import type { Question, TradeWarning } from '../trade-question.tsx';
import { useShortcuts } from '../use-shortcuts.ts';
import { warningOf } from './advice.ts';
import type { MoreAction, Press } from './trade-buttons.tsx';
import { useInTurn } from './use-in-turn.ts';
import { useNextTrade, type KeptTerms, type NextTrade, type TradeTerms } from './use-next-trade.ts';

export interface TradeOptions extends KeptTerms {
  day: AnyDay;
  /**
   * Gets each mark, with its stake and payout, but no id or time. Return a promise while it is being
   * stored, and the next press waits for the new `day`. Resolve it to `false` if it was not recorded.
   */
  onMark: (mark: AnyMark) => unknown;
  /** Asks for the last mark to be removed. It may return a promise too. */
  onUndo: () => unknown;
  /** Asks for a `MarkEditor`, which can start from the trade on screen. */
  onMore: (action: MoreAction, terms: TradeTerms) => void;
  /** A further reason against a stake, such as a weekly limit. The day's own come first. */
  warningFor?: (stake: string) => TradeWarning | null;
  /** Whether W, L, E and U record a win, a loss, an exit and an undo. */
  shortcuts?: boolean;
}

interface TradePanelState {
  trade: NextTrade;
  /** The day is done or over, and the trader has not chosen to trade on. */
  isClosed: boolean;
  warning: TradeWarning | null;
  question: Question<AnyMark> | null;
  answer: (mark: AnyMark | null) => void;
  press: (press: Press) => void;
  body: RefObject<HTMLDivElement | null>;
  /** Takes the focus out of a field, so that the shortcuts work again. */
  rest: () => void;
}

/** What each press in the trade panel does. */
export function useTradePanel(options: TradeOptions): TradePanelState {
  const { day, onMark, onUndo, onMore, warningFor, shortcuts = false } = options;
  const trade = useNextTrade(day, options);
  const body = useRef<HTMLDivElement>(null);
  const [question, setQuestion] = useState<Question<AnyMark> | null>(null);
  const [tradesOn, setTradesOn] = useState(false);

  const { next, terms } = trade;
  const isOver = day.next_stake === null || next.is_day_over;
  // The choice lasts through extra sessions, and ends when the plan has room again.
  if (tradesOn && !isOver && next.session <= day.total_sessions) setTradesOn(false);
  const isClosed = isOver && !tradesOn;
  const outside = isClosed ? null : (warningFor?.(next.stake) ?? null);
  const warning = warningOf(day, next, next.stake !== trade.suggested, outside);

  const rest = (): void => body.current?.closest('section')?.focus({ preventScroll: true });

  // A stake and a direction belong to one trade. The payout and the asset stay as they were set.
  function startAfresh(): void {
    if (trade.ownStake !== null) trade.setOwnStake(null);
    trade.setDirection(options.signal?.direction);
  }

  async function record(mark: AnyMark): Promise<void> {
    if ((await onMark(mark)) !== false) startAfresh();
  }

  function settle(marking_type: 'complete' | 'loss' | 'tie'): unknown {
    if (trade.unreadable) {
      body.current?.querySelector<HTMLElement>(`[name=${trade.unreadable}]`)?.focus();
      return trade.showErrors();
    }
    const mark = { marking_type, ...terms };
    return warning ? setQuestion({ ...warning, mark }) : record(mark);
  }

  const press = useInTurn((pressed: Press | AnyMark): unknown => {
    if (typeof pressed !== 'string') return record(pressed);
    if (question) return undefined;
    switch (pressed) {
      case 'complete':
      case 'loss':
      case 'tie':
        return isClosed || settle(pressed);
      case 'exit':
        return isClosed || record({ marking_type: 'exit' });
      case 'undo':
        return day.marks.length > 0 && onUndo();
      case 'trade-on':
        rest();
        return setTradesOn(true);
      default:
        // The trade on screen moves to the form.
        if (pressed === 'closed') startAfresh();
        return onMore(pressed, terms);
    }
  });

  useShortcuts(shortcuts, {
    W: () => press('complete'),
    L: () => press('loss'),
    E: () => press('exit'),
    U: () => press('undo'),
  });

  function answer(mark: AnyMark | null): void {
    setQuestion(null);
    if (mark) press(mark);
  }

  return { trade, isClosed, warning, question, answer, press, body, rest };
}
