import { draftOf, readDraft, type DaySettings } from '@app/tracker-kit';
import { useDeferredValue, useMemo } from 'react';
import { useDay } from '../../../offline/use-day.ts';
import { usePlanDraft } from './use-plan-draft.ts';

/** The plan card's place in the page. */
export const PLAN_CARD_ID = 'day-plan';

/** The open form's checked settings, a moment behind the typing. Null while they are unfinished. */
export function useTypedSettings(date: string): DaySettings | null {
  const { day } = useDay(date);
  const { draft, editing } = usePlanDraft(date, day);
  const settled = useDeferredValue(day && !editing ? null : draft);
  return useMemo(() => settled && readDraft(settled).settings, [settled]);
}

/** Gives a function that puts settings in the form and brings it into view. It saves nothing. */
export function useOpenPlan(date: string): (settings: DaySettings) => void {
  const { setDraft } = usePlanDraft(date, useDay(date).day);
  return (settings) => {
    setDraft(draftOf(settings));
    // A dialog that is closing gives the focus back first, which scrolls the page too.
    requestAnimationFrame(() => document.getElementById(PLAN_CARD_ID)?.scrollIntoView());
  };
}
