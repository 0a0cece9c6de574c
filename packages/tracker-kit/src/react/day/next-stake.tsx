import { Stat } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import type { AnyDay } from '../../day.ts';
import { suggestionFor } from '../../record/suggestion.ts';
import { useMoney } from '../currency.tsx';
import { toneOf } from '../figures.tsx';
import { t } from './messages.ts';
import { positionText, StepBars } from './session-position.tsx';

export interface NextStakeProps {
  day: AnyDay;
  /** Stands beside the figure, such as a button that copies it. */
  children?: ReactNode;
}

/** The stake now due and its place in the session, or the day's result once every slot is filled. */
export function NextStake({ day, children }: NextStakeProps): ReactElement {
  const money = useMoney();
  const next = day.next_stake === null ? null : suggestionFor(day);
  const figure = next ? money(next.stake) : money(day.profit, { signed: true });
  const stakeTone = day.warning ? 'loss' : 'neutral';
  return (
    <div className="tk:flex tk:flex-wrap tk:items-end tk:justify-between tk:gap-x-6 tk:gap-y-2">
      <div className="tk:flex tk:min-w-0 tk:items-end tk:gap-1.5">
        <Stat
          label={t(next ? 'nextStake' : 'dayResult')}
          value={<span data-slot={next ? 'next-stake' : undefined}>{figure}</span>}
          size={figure.length > 9 ? 'lg' : 'xl'}
          tone={next ? stakeTone : toneOf(day.profit)}
        />
        {children}
      </div>
      <div className="tk:flex tk:flex-wrap tk:items-center tk:gap-x-3 tk:text-sm tk:text-muted tk:tabular-nums tk:max-sm:w-full tk:max-sm:justify-between tk:sm:flex-col-reverse tk:sm:items-end tk:sm:gap-1.5">
        <span>{positionText({ day, next })}</span>
        <StepBars day={day} next={next} className="tk:h-5 tk:gap-0.5 tk:sm:h-8 tk:sm:gap-1" />
      </div>
    </div>
  );
}
