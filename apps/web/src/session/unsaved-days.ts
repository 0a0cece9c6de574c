import { useSyncExternalStore } from 'react';

/** A day whose changes are on their way to the server, or were refused and not yet dismissed. */
interface UnsavedDay {
  token: string | null;
  date: string;
  saving: boolean;
  failed: boolean;
}

const days = new Map<string, UnsavedDay>();
const changes = new EventTarget();

const isSaving = (): boolean => [...days.values()].some(({ saving }) => saving);

window.addEventListener('beforeunload', (event) => {
  if (isSaving()) event.preventDefault();
});

function subscribe(onChange: () => void): () => void {
  changes.addEventListener('change', onChange);
  return () => changes.removeEventListener('change', onChange);
}

/** The tracker reports here, so that other pages can know without loading its code. */
export function reportDay(day: UnsavedDay): void {
  days.set(`${day.token} ${day.date}`, day);
  changes.dispatchEvent(new Event('change'));
}

export async function whenSavingEnds(): Promise<void> {
  while (isSaving()) {
    await new Promise((changed) => changes.addEventListener('change', changed, { once: true }));
  }
}

export function useFailedDates(token: string | null): string[] {
  const dates = useSyncExternalStore(subscribe, () =>
    [...days.values()].flatMap((day) => (day.failed && day.token === token ? day.date : [])).join(),
  );
  return dates ? dates.split(',') : [];
}
