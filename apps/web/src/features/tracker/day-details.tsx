import { SessionsTable } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { UncheckedNotice } from '../../offline/unchecked-notice.tsx';
import type { DayState } from '../../offline/use-day.ts';
import { DateNote } from '../../reports/date-note.tsx';
import { useSteps } from '../../site/after-paint.ts';
import { DayMarks, type DayMarksProps } from './day-marks.tsx';
import { DayNote } from './day-note.tsx';
import { Later } from './later.tsx';
import { DayPlan } from './plan/day-plan.tsx';
import { OpeningNotice } from './plan/opening-notice.tsx';
import { Reports } from './reports.tsx';
import { RiskColumn } from './risk-column.tsx';

/** On a narrow screen the two columns dissolve into one, which `order` sorts. */
const COLUMN = 'contents xl:flex xl:min-w-0 xl:flex-col xl:gap-5';

/** A phone lays these out only when they are scrolled to. */
const FAR_DOWN = 'max-md:[contain-intrinsic-height:auto_20rem] max-md:[content-visibility:auto]';
const LAST = `order-1 ${FAR_DOWN}`;

export interface DayDetailsProps extends Omit<DayMarksProps, 'day'> {
  date: string;
  state: DayState;
  onPlanned: () => void;
}

/** In the order that a phone shows them. Drawn at once, they would hold up the first press. */
const STEP = { marks: 1, plan: 2, risk: 3, note: 4, sessions: 5, reports: 6 };

/** All that lies below the next stake and the balance, as two cells of the page's grid. */
export function DayDetails({ date, state, onPlanned, ...marks }: DayDetailsProps): ReactElement {
  const day = state.day ?? null;
  const step = useSteps(day ? STEP.marks : STEP.plan, STEP.reports);
  return (
    <>
      <div className={COLUMN}>
        <Later>
          <UncheckedNotice state={state} />
          {day && <OpeningNotice date={date} day={day} />}
          {day && <DayMarks {...marks} day={day} />}
        </Later>
        {step >= STEP.plan && (
          <Later>
            <DayPlan date={date} day={day} onPlanned={onPlanned} />
          </Later>
        )}
        {step >= STEP.note && day && (
          <DayNote date={date} note={day.note} actions={marks.actions} className={LAST} />
        )}
        {step >= STEP.note && state.day === null && <DateNote date={date} className={LAST} />}
        {step >= STEP.sessions && (
          <Later>{day && <SessionsTable sessions={day.sessions} className={LAST} />}</Later>
        )}
        {step >= STEP.reports && <Reports date={date} className={LAST} />}
      </div>
      <div className={COLUMN}>
        {step >= STEP.risk && (
          <Later>
            <RiskColumn date={date} day={day} className={FAR_DOWN} />
          </Later>
        )}
      </div>
      {/* Only until the plan is there: a page that shrank later would move Calculate under a finger. */}
      {step < STEP.plan && <div className="order-2 col-span-full min-h-96" />}
    </>
  );
}
