import { Stat } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import type { Day } from '../../day.ts';
import { formatAmount } from '../../money.ts';
import { counted, signed, toneOf } from '../figures.tsx';

export interface NextStakeProps {
  day: Day;
  /** Stands beside the figure, such as a button that copies it. */
  children?: ReactNode;
}

/** The stake now due and its place on the ladder, or the day's result once every slot is filled. */
export function NextStake({ day, children }: NextStakeProps): ReactElement {
  const { next_stake: stake, next_step: step } = day;
  const figure = stake === null ? signed(day.profit) : formatAmount(stake);
  const stakeTone = day.warning ? 'loss' : 'neutral';
  return (
    <div className="tk:flex tk:flex-wrap tk:items-end tk:justify-between tk:gap-x-6 tk:gap-y-2">
      <div className="tk:flex tk:min-w-0 tk:items-end tk:gap-1.5">
        <Stat
          label={stake === null ? 'Result of the day' : 'Next stake'}
          value={figure}
          size={figure.length > 9 ? 'lg' : 'xl'}
          tone={stake === null ? toneOf(day.profit) : stakeTone}
        />
        {children}
      </div>
      <div className="tk:flex tk:items-center tk:gap-3 tk:text-sm tk:text-muted tk:tabular-nums tk:max-sm:w-full tk:max-sm:justify-between tk:sm:flex-col-reverse tk:sm:items-end tk:sm:gap-1.5">
        {step === null
          ? `${counted(day.total_sessions, 'session')} played`
          : `Session ${day.session_statuses.length + 1} of ${day.total_sessions}, stake ${step} of ${day.ladder.length}`}
        {step !== null && (
          <span
            aria-hidden
            className="tk:flex tk:h-5 tk:items-end tk:gap-0.5 tk:sm:h-8 tk:sm:gap-1"
          >
            {day.ladder.map((_, index) => (
              <span
                key={index}
                style={{ height: `${((index + 1) / day.ladder.length) * 100}%` }}
                className={cx(
                  'tk:w-1.5 tk:rounded-xs tk:sm:w-2.5',
                  index + 1 < step && 'tk:bg-loss',
                  index + 1 === step && 'tk:bg-accent',
                  index + 1 > step && 'tk:bg-border',
                )}
              />
            ))}
          </span>
        )}
      </div>
    </div>
  );
}
