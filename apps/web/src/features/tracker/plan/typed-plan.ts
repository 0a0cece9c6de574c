import { draftOf, readDraft, sameSettings, type DaySettings, type Draft } from '@app/tracker-kit';
import { startTransition, useEffect, useState } from 'react';
import { useAccount } from '../../../offline/use-account.ts';
import { useRecord } from '../../../offline/use-record.ts';
import { putInForm } from './use-plan-draft.ts';

/** The plan card's place in the page. */
export const PLAN_CARD_ID = 'day-plan';

/** Shorter than a pause for thought, and longer than the gap between two digits on a phone. */
const SETTLE_MS = 400;

interface TypedPlan {
  date: string;
  settings: DaySettings | null;
  /** Whether the form has changed since, and the typing has not rested yet. */
  isOutdated?: boolean;
}

let current: TypedPlan | null = null;
const followers = new Set<(typed: TypedPlan | null) => void>();

const settingsOn = (date: string, typed: TypedPlan | null): DaySettings | null =>
  typed?.date === date ? typed.settings : null;

function announce(typed: TypedPlan | null): void {
  current = typed;
  startTransition(() => followers.forEach((follow) => follow(typed)));
}

function subscribe(follow: (typed: TypedPlan | null) => void): () => void {
  followers.add(follow);
  // The form may have been announced between the follower's first drawing and now.
  follow(current);
  return () => void followers.delete(follow);
}

/** Hands the open form to `useTypedSettings` once the typing rests, so that no keystroke waits. */
export function useAnnounceDraft(date: string, draft: Draft | null): void {
  useEffect(() => {
    const read = (): DaySettings | null => draft && readDraft(draft).settings;
    const known = current?.settings;
    if (known && !current?.isOutdated) {
      const now = read();
      if (!now || !sameSettings(now, known)) announce({ date, settings: known, isOutdated: true });
    }
    const timer = setTimeout(() => announce({ date, settings: read() }), known ? SETTLE_MS : 0);
    return () => clearTimeout(timer);
  }, [date, draft]);
  useEffect(() => () => announce(null), []);
}

/** The open form's checked settings, a moment behind the typing. Null while they are unfinished. */
export function useTypedSettings(date: string): DaySettings | null {
  const [settings, setSettings] = useState(settingsOn(date, current));
  useEffect(() => subscribe((typed) => setSettings(settingsOn(date, typed))), [date]);
  return settings;
}

/** Whether the form no longer holds what `useTypedSettings` gives. */
export function useIsBeingTyped(): boolean {
  const [isOutdated, setIsOutdated] = useState(false);
  useEffect(() => subscribe((typed) => setIsOutdated(typed?.isOutdated ?? false)), []);
  return isOutdated;
}

/** Gives a function that puts settings in the form and brings it into view. It saves nothing. */
export function useOpenPlan(date: string): (settings: DaySettings) => void {
  const record = useRecord();
  const account_id = useAccount().id;
  return (settings) => {
    putInForm(record, { account_id, date }, draftOf(settings));
    // A dialog that is closing gives the focus back first, which scrolls the page too.
    requestAnimationFrame(() => document.getElementById(PLAN_CARD_ID)?.scrollIntoView());
  };
}
