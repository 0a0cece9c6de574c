import {
  EMPTY_DRAFT,
  formatAmount,
  formatDate,
  readDraft,
  type DaySettings,
  type Draft,
} from '@app/tracker-kit';
import { PlanForm, SessionsTable } from '@app/tracker-kit/react';
import { Alert, Button, Card, LoadingOverlay, PageHeader } from '@app/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { messageOf } from '../../api/api-error.ts';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useDateParam } from '../../routing/use-date-param.ts';
import { useSiteName } from '../../site/use-site.ts';
import { DayNote } from './day-note.tsx';
import { DayPicker } from './day-picker.tsx';
import { DayRisk } from './day-risk.tsx';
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

export default function TrackerPage(): ReactElement {
  const name = useSiteName();
  const [date, setDate] = useDateParam();
  const state = useDay(date);
  const { day, read, calls } = state;
  const [typed, setTyped] = useByDate<Draft>(date);
  const [note, setNote] = useByDate<string>(date);
  const [busy, setBusy] = useByDate<string>(date);
  const prefill = usePrefill(day ? null : date);
  const draft = typed ?? prefill.from?.draft ?? EMPTY_DRAFT;
  const loading = day === undefined ? !read.error : prefill.loading;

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

  function calculate(settings: DaySettings): void {
    justPlanned.current = date;
    void whileBusy('Calculating...', () => calls.calculate(settings));
  }

  function reset(revision: string): void {
    void whileBusy('Resetting...', async () => {
      await calls.reset(revision);
      setTyped(undefined);
      setNote(undefined);
      state.queue.dismissRollbacks();
    });
  }

  const rollbacks = <RollbackNotice rollbacks={state.rollbacks} queue={state.queue} />;
  const prefilled = !day &&
    prefill.from &&
    draft.init_balance === prefill.from.draft.init_balance && (
      <Alert
        action={
          <Button variant="secondary" size="sm" onClick={() => setTyped(EMPTY_DRAFT)}>
            Clear
          </Button>
        }
      >
        Prefilled from {prefill.from.day.day}, {formatDate(prefill.from.day.date)}: its settings,
        and its closing balance of {formatAmount(prefill.from.day.current_balance)}.
      </Alert>
    );

  return (
    <div className="flex flex-col gap-4 md:gap-5">
      <PageHeader
        title={`${name} Tracker`}
        actions={<DayPicker date={date} onDateChange={setDate} />}
      />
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

            <div className={COLUMN}>
              <PlanForm
                draft={draft}
                onDraftChange={setTyped}
                day={day}
                busy={busy === 'Calculating...'}
                notice={prefilled}
                onCalculate={calculate}
                onIncomplete={() => toastError('Please fill all first row fields.')}
                actions={<ResetDay day={state.saving ? null : day} onReset={reset} />}
              />

              <Reports date={date} whileBusy={whileBusy} className="order-1" />
              {day && <SessionsTable sessions={day.sessions} className="order-1" />}
            </div>
            <div className={COLUMN}>
              <DayRisk settings={day ?? readDraft(draft).settings} currentStep={day?.next_step} />
              {day && (
                <DayNote
                  day={day}
                  queue={state.queue}
                  typed={note}
                  onType={setNote}
                  className="order-1"
                />
              )}
            </div>
          </div>
        )}
      </LoadingOverlay>
    </div>
  );
}
