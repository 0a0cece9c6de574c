import {
  EMPTY_DRAFT,
  readDraft,
  type DaySettings,
  type Draft,
  type SettingName,
} from '@app/tracker-kit';
import { PlanForm, SessionsTable } from '@app/tracker-kit/react';
import { Alert, Card, LoadingOverlay, PageHeader, TextLink } from '@app/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { messageOf } from '../../api/api-error.ts';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useDateParam, useToday } from '../../routing/use-date-param.ts';
import { useSiteName } from '../../site/use-site.ts';
import { DayNote } from './day-note.tsx';
import { DayPicker } from './day-picker.tsx';
import { PrefillNotice } from './prefill-notice.tsx';
import { DayRisk, RiskBeforeCalculate } from './day-risk.tsx';
import { AfterFirstPaint, Later } from './later.tsx';
import { Reports } from './reports.tsx';
import { ResetDay } from './reset-day.tsx';
import { RollbackNotice } from './rollback-notice.tsx';
import { RunningDay } from './running-day.tsx';
import { toastError } from './tracker-toast.ts';
import { useByDate } from './use-by-date.ts';
import { useDay } from './use-day.ts';
import { usePrefill } from './use-prefill.ts';

/** On a narrow screen the two columns dissolve into one, where the risk follows the plan. */
const COLUMN = 'contents xl:flex xl:flex-col xl:gap-5';

function reportIncomplete(missing: SettingName[]): void {
  console.warn(`The day's settings lack ${missing.join(', ')}.`);
  toastError('Please fill all first row fields.');
}

export default function TrackerPage(): ReactElement {
  const name = useSiteName();
  const [date, setDate] = useDateParam();
  const today = useToday();
  const state = useDay(date);
  const { day, read, calls } = state;
  const [typed, setTyped] = useByDate<Draft>(date);
  const [busy, setBusy] = useByDate<string>(date);
  const prefill = usePrefill(date, !day);
  const draft = typed ?? (prefill.state === 'ready' ? prefill.draft : EMPTY_DRAFT);
  const loading = day === undefined ? !read.error : !typed && prefill.state === 'loading';

  // After Calculate the next stake leads, for the eye and for the keyboard.
  const panel = useRef<HTMLElement>(null);
  const justPlanned = useRef<string | null>(null);
  useEffect(() => {
    if (justPlanned.current !== date || !panel.current) return;
    justPlanned.current = null;
    window.scrollTo(0, 0);
    panel.current.focus({ preventScroll: true });
  });

  async function whileBusy(label: string, call: () => Promise<void>): Promise<void> {
    if (busy) return;
    setBusy(label);
    await call().catch((error: unknown) => toastError(messageOf(error)));
    setBusy(undefined);
  }

  function calculate(checked: DaySettings): void {
    justPlanned.current = date;
    // In the address, so that a reload after midnight stays on this day.
    setDate(date);
    void whileBusy('Calculating...', () => calls.calculate(checked));
  }

  function reset(revision: Promise<string>): void {
    void whileBusy('Resetting...', async () => {
      await calls.reset(await revision);
      setTyped(undefined);
      state.draft.keep(undefined);
      state.queue.dismissRollbacks();
    });
  }

  const rollbacks = <RollbackNotice rollbacks={state.rollbacks} queue={state.queue} />;
  const settings = day ?? readDraft(draft).settings;

  return (
    <div className="flex flex-col gap-4 md:gap-5">
      <PageHeader
        title={`${name} Tracker`}
        actions={
          <Later>
            <DayPicker date={date} onDateChange={setDate} />
          </Later>
        }
      />
      {date !== today && (
        <Alert role="note" className="py-1.5">
          This is not today.{' '}
          <TextLink asChild>
            <Link to={paths.tracker}>Go to today</Link>
          </TextLink>
        </Alert>
      )}
      {!day && rollbacks}
      <LoadingOverlay loading={loading || busy !== undefined} label={busy} className="min-h-96">
        {day === undefined && read.error && (
          <Card>
            <LoadFailure title="This day could not be loaded" read={read} className="min-h-80" />
          </Card>
        )}
        {day !== undefined && !loading && (
          <div
            key={date}
            className="grid grid-cols-1 gap-4 md:gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]"
          >
            {day && <RunningDay day={day} state={state} notice={rollbacks} panelRef={panel} />}
            <AfterFirstPaint>
              <div className={COLUMN}>
                <Later unless={!day}>
                  <PlanForm
                    draft={draft}
                    onDraftChange={setTyped}
                    day={day}
                    busy={busy === 'Calculating...'}
                    notice={<PrefillNotice prefill={prefill} draft={draft} onReplace={setTyped} />}
                    summary={!day && settings && <RiskBeforeCalculate settings={settings} />}
                    onCalculate={calculate}
                    onIncomplete={reportIncomplete}
                    actions={<ResetDay day={day} queue={state.queue} onReset={reset} />}
                  />
                  <Reports date={date} whileBusy={whileBusy} className="order-1" />
                  {day && <SessionsTable sessions={day.sessions} className="order-1" />}
                </Later>
              </div>
              <div className={COLUMN}>
                <Later>
                  <DayRisk settings={settings} day={day} />
                  {day && (
                    <DayNote
                      day={day}
                      queue={state.queue}
                      draft={state.draft}
                      className="order-1"
                    />
                  )}
                </Later>
              </div>
            </AfterFirstPaint>
          </div>
        )}
      </LoadingOverlay>
    </div>
  );
}
