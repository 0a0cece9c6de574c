import { formatDate } from '@app/tracker-kit';
import { BalancePanel, NextStake, SessionsTable, type EditorSubject } from '@app/tracker-kit/react';
import { Card, LoadingOverlay } from '@app/ui';
import {
  lazy,
  useCallback,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { UncheckedNotice } from '../../offline/unchecked-notice.tsx';
import { useDay } from '../../offline/use-day.ts';
import { DayActions } from './day-actions.ts';
import { DayMarks } from './day-marks.tsx';
import { DayNote } from './day-note.tsx';
import { DayTrade } from './day-trade.tsx';
import { AfterFirstPaint, Later } from './later.tsx';
import { LazyDialog } from './lazy-dialog.tsx';
import { t } from './messages.ts';
import { OpenSessionNotice } from './open-session-notice.tsx';
import { DayPlan } from './plan/day-plan.tsx';
import { OpeningNotice } from './plan/opening-notice.tsx';
import { useLimits } from './plan/use-limits.ts';
import { Reports } from './reports.tsx';
import { RiskColumn } from './risk-column.tsx';
import { useWakeLock } from './use-wake-lock.ts';

const DayEditor = lazy(() => import('./day-editor.tsx'));

/** On a narrow screen the two columns dissolve into one, which `order` sorts. */
const COLUMN = 'contents xl:flex xl:min-w-0 xl:flex-col xl:gap-5';

interface DayScreenProps {
  date: string;
  today: string;
  /** Puts the date in the address, so that a reload after midnight stays on this day. */
  onPinDate: (date: string) => void;
}

/** One date of one account. */
export function DayScreen({ date, today, onPinDate }: DayScreenProps): ReactElement {
  const state = useDay(date);
  const day = state.day ?? null;
  const [actions] = useState(() => new DayActions(state.change));
  const limits = useLimits(date, day);
  const [subject, setSubject] = useState<EditorSubject | null>(null);
  useWakeLock(day?.sessions.at(-1)?.status === 'open');

  // After Calculate the next stake leads, for the eye and for the keyboard.
  const panel = useRef<HTMLElement>(null);
  const [plansMade, setPlansMade] = useState(0);
  const onPlanned = useCallback(() => setPlansMade((count) => count + 1), []);
  const lead = useEffectEvent(() => {
    onPinDate(date);
    window.scrollTo(0, 0);
    panel.current?.focus({ preventScroll: true });
  });
  useEffect(() => {
    if (plansMade > 0) lead();
  }, [plansMade]);

  if (state.loading) return <LoadingOverlay loading className="min-h-96" />;
  return (
    <div className="grid grid-cols-1 gap-2 md:gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
      {date === today && !day?.marks.length && (
        <OpenSessionNotice today={today} className="col-span-full" />
      )}
      {!day && <UncheckedNotice state={state} className="col-span-full" />}
      {day && date > today && (
        <Card title={t('ahead')} description={t('aheadHint', { date: formatDate(date) })}>
          <NextStake day={day} />
        </Card>
      )}
      {day && date <= today && (
        <DayTrade
          ref={panel}
          day={day}
          actions={actions}
          warningFor={limits.warningFor}
          onOpen={setSubject}
        />
      )}
      <Later>{day && <BalancePanel day={day} foldsOnPhone />}</Later>
      <AfterFirstPaint>
        <div className={COLUMN}>
          <Later>
            {day && <UncheckedNotice state={state} />}
            {day && <OpeningNotice date={date} day={day} />}
            {day && (
              <DayMarks
                day={day}
                actions={actions}
                breaches={limits.breaches}
                onOpen={setSubject}
              />
            )}
            <DayPlan date={date} day={day} onPlanned={onPlanned} />
            {day && <SessionsTable sessions={day.sessions} className="order-1" />}
            <Reports date={date} className="order-1" />
          </Later>
        </div>
        <div className={COLUMN}>
          <Later>
            <RiskColumn date={date} day={day} />
          </Later>
          {day && <DayNote date={date} note={day.note} actions={actions} />}
        </div>
      </AfterFirstPaint>
      {day && subject && (
        <LazyDialog onFailure={() => setSubject(null)}>
          <DayEditor
            day={day}
            subject={subject}
            actions={actions}
            onClose={() => setSubject(null)}
          />
        </LazyDialog>
      )}
    </div>
  );
}
