// A change of language loads the page again. These say what that would interrupt.

const edited = new Set<EventTarget | null>();
let lastUsedPage: string | undefined;

export function watchActivity(): void {
  function note({ type, target }: Event): void {
    lastUsedPage = location.pathname;
    if (type === 'input') edited.add(target);
  }
  for (const type of ['pointerdown', 'keydown', 'input']) addEventListener(type, note, true);
}

/** Whether nothing has been pressed or typed since the reader came to this page. */
export const isUntouched = (): boolean => lastUsedPage !== location.pathname;

const TEXT_FIELD =
  'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=search])';

/** Text inside `data-kept` is on the device's disk, and outlives a reload. */
export function hasTypedText(): boolean {
  return [...edited].some(
    (field) =>
      field instanceof Element &&
      field.isConnected &&
      field.matches(TEXT_FIELD) &&
      !field.closest('[data-kept=true]') &&
      (field as HTMLInputElement).value !== '',
  );
}
