import {
  draftOf,
  sameSettings,
  wordFault,
  type DayChange,
  type DaySettings,
  type RecordedDay,
} from '@app/tracker-kit';
import { PlanForm } from '@app/tracker-kit/react';
import { LoadingOverlay } from '@app/ui';
import { memo, useDeferredValue, useState, type ReactElement, type ReactNode } from 'react';
import { useAccount } from '../../../offline/use-account.ts';
import { useDay } from '../../../offline/use-day.ts';
import { useRecorded } from '../../../offline/use-record.ts';
import { PlanOdds } from '../odds/index.ts';
import { t } from './messages.ts';
import { OwnLimits } from './own-limits.tsx';
import { planChange } from './plan-change.ts';
import { PrefillNotice } from './prefill-notice.tsx';
import { ResetDay } from './reset-day.tsx';
import { SavedPlanList, SavePlan } from './saved-plan-list.tsx';
import { PLAN_CARD_ID, useAnnounceDraft, useIsBeingTyped, useTypedSettings } from './typed-plan.ts';
import { usePlanDraft } from './use-plan-draft.ts';
import { useSeenClose } from './use-seen-close.ts';
import { toastError } from '../tracker-toast.ts';

export interface DayPlanProps {
  date: string;
  /** Null for a date with no plan. */
  day: RecordedDay | null;
  /** Called once a plan, or a change of plan, is on the device's disk. */
  onPlanned?: () => void;
  className?: string;
}

/** Draws its children after the keystroke has been painted. */
function AfterTyping({ children }: { children: ReactNode }): ReactNode {
  return useDeferredValue(children);
}

const TypedOdds = memo(function TypedOdds({ date }: { date: string }): ReactElement {
  return <PlanOdds settings={useTypedSettings(date)} isOutdated={useIsBeingTyped()} />;
});

function PlanCard({ date, day, onPlanned, className }: DayPlanProps): ReactElement {
  const { change, reset, unchecked } = useDay(date);
  const form = usePlanDraft(date, day);
  const [, setSeenClose] = useSeenClose(date);
  const [toSave, setToSave] = useState<DaySettings | null>(null);
  const isKept = useRecorded(({ shelf }) => shelf.problem === null);
  const { draft, previous } = form;
  useAnnounceDraft(date, day && !form.editing ? null : draft);

  function changeTo(settings: DaySettings, now: RecordedDay | null): DayChange | null {
    // Calculate never replaces a plan that was made elsewhere while this form was open.
    if (!day || !now) return { type: 'plan', settings: { ...settings }, first: true };
    return sameSettings(now, settings) ? null : planChange(now, settings);
  }

  async function plan(settings: DaySettings): Promise<void> {
    // Before the day is on screen, or an opening chosen on purpose would be questioned for a moment.
    if (settings.init_balance !== day?.init_balance) {
      const close = previous.day?.current_balance;
      setSeenClose(close === settings.init_balance ? undefined : close);
    }
    const fault = await change((now) => changeTo(settings, now));
    if (fault) return toastError(wordFault(fault));
    form.setDraft(undefined);
    onPlanned?.();
  }

  async function resetDay(erased: RecordedDay): Promise<void> {
    form.keepForNewPlan(draftOf(erased));
    await reset();
  }

  const isAwaitingPrefill = !day && !form.isTyped && previous.loading && !previous.day;
  return (
    <div id={PLAN_CARD_ID} data-kept={isKept} className={className}>
      <LoadingOverlay loading={isAwaitingPrefill}>
        <PlanForm
          draft={draft}
          onDraftChange={form.setDraft}
          day={day}
          editing={form.editing}
          onEditingChange={(editing) => form.setDraft(editing ? draft : undefined)}
          onCalculate={(settings) => void plan(settings)}
          onIncomplete={() => toastError(t('incomplete'))}
          onSavePlan={setToSave}
          notice={
            <AfterTyping>
              {!day && (previous.day || !unchecked) && <PrefillNotice form={form} />}
              <SavedPlanList
                isQuiet={unchecked}
                typedBalance={draft.init_balance}
                onFill={form.setDraft}
                onStart={day ? undefined : (settings) => void plan(settings)}
              />
            </AfterTyping>
          }
          summary={<TypedOdds date={date} />}
          actions={
            <AfterTyping>
              <ResetDay date={date} day={day} onReset={resetDay} />
            </AfterTyping>
          }
          footer={<OwnLimits date={date} day={day} />}
        />
      </LoadingOverlay>
      {toSave && <SavePlan settings={toSave} onClose={() => setToSave(null)} />}
    </div>
  );
}

/** The plan card of one date of the chosen account. It starts afresh when either changes. */
export const DayPlan = memo(function DayPlan(props: DayPlanProps): ReactElement {
  return <PlanCard key={`${useAccount().id} ${props.date}`} {...props} />;
});
