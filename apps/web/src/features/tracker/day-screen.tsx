import { formatDate } from '@app/tracker-kit';
import { BalancePanel, NextStake, type EditorSubject } from '@app/tracker-kit/react';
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
import { useDay } from '../../offline/use-day.ts';
import { DayActions } from './day-actions.ts';
import { DayTrade } from './day-trade.tsx';
import { Later } from './later.tsx';
import { LazyDetails } from './lazy-details.tsx';
import { LazyDialog } from '../../site/lazy-dialog.tsx';
import { t } from './messages.ts';
import { OpenSessionNotice } from './open-session-notice.tsx';
import { useLimits } from './plan/use-limits.ts';
import { SignalSlot } from './signal-slot.tsx';
import { useWakeLock } from './use-wake-lock.ts';

const DayEditor = lazy(() => import('./day-editor.tsx'));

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
  // Midnight must not take the signals from a day that is still being traded.
  const [wasToday] = useState(date === today);
  const isLive = wasToday || date === today;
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

  if (state.loading) return <LoadingOverlay className="min-h-96">{null}</LoadingOverlay>;
  return (
    <div className="grid grid-cols-1 gap-2 md:gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
      {date === today && !day?.marks.length && (
        <OpenSessionNotice today={today} className="col-span-full" />
      )}
      {!day && isLive && (
        <SignalSlot className="col-span-full rounded-lg border bg-raised" marks={[]} />
      )}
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
          isLive={isLive}
          warningFor={limits.warningFor}
          onOpen={setSubject}
        />
      )}
      <Later>{day && <BalancePanel day={day} foldsOnPhone />}</Later>
      <LazyDetails
        date={date}
        state={state}
        actions={actions}
        breaches={limits.breaches}
        onOpen={setSubject}
        onPlanned={onPlanned}
      />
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
