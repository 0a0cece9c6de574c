import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import type { AnyDay } from '../../day.ts';
import type { Suggestion } from '../../record/suggestion.ts';
import { t } from './messages.ts';

interface PositionProps {
  day: AnyDay;
  /** Null once the day is done. */
  next: Suggestion | null;
}

/** Where the next trade stands in its session, in the words of the session's method. */
export function positionText({ day, next }: PositionProps): string {
  if (!next) return t('played', { count: day.session_statuses.length });
  const { session, step, steps } = next;
  return t(session > day.total_sessions ? 'positionExtra' : 'position', {
    session,
    sessions: day.total_sessions,
    method: steps === 1 ? 'flat' : next.method,
    step,
    steps,
    wins: next.wins_to_go,
  });
}

/** More would not fit beside the figure. */
const MOST_BARS = 12;

/** One bar for each trade that the session can hold. They rise where the method's stakes do. */
export function StepBars({
  day,
  next,
  className,
}: PositionProps & { className?: string }): ReactElement | null {
  if (!next || next.steps === 1 || next.steps > MOST_BARS) return null;
  const placed = next.step > 1 ? (day.sessions.at(-1)?.trades ?? []) : [];
  const colourOf = (index: number): string => {
    const trade = placed[index];
    if (trade) return trade.won ? 'tk:bg-gain' : 'tk:bg-loss';
    return index === placed.length ? 'tk:bg-accent' : 'tk:bg-border';
  };
  return (
    <span aria-hidden className={cx('tk:flex tk:shrink-0 tk:items-end', className)}>
      {Array.from({ length: next.steps }, (_, index) => (
        <span
          key={index}
          style={{
            height: next.method === 'masaniello' ? '60%' : `${((index + 1) / next.steps) * 100}%`,
          }}
          className={cx('tk:w-1.5 tk:rounded-xs tk:sm:w-2.5', colourOf(index))}
        />
      ))}
    </span>
  );
}
