import { SessionsTable } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';
import { UncheckedNotice } from '../../offline/unchecked-notice.tsx';
import type { DayState } from '../../offline/use-day.ts';
import { DateNote } from '../../reports/date-note.tsx';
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

/** All that lies below the next stake and the balance, as two cells of the page's grid. */
export function DayDetails({ date, state, onPlanned, ...marks }: DayDetailsProps): ReactElement {
  const day = state.day ?? null;
  return (
    <>
      <div className={COLUMN}>
        <Later>
          <UncheckedNotice state={state} />
          {day && <OpeningNotice date={date} day={day} />}
          {day && <DayMarks {...marks} day={day} />}
          <DayPlan date={date} day={day} onPlanned={onPlanned} />
        </Later>
        {day && <DayNote date={date} note={day.note} actions={marks.actions} className={LAST} />}
        <Later>
          {day && <SessionsTable sessions={day.sessions} className={LAST} />}
          {state.day === null && <DateNote date={date} className={LAST} />}
          <Reports date={date} className={LAST} />
        </Later>
      </div>
      <div className={COLUMN}>
        <Later>
          <RiskColumn date={date} day={day} className={FAR_DOWN} />
        </Later>
      </div>
    </>
  );
}
