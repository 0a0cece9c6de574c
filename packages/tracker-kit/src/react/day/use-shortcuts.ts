import { useEffect, useEffectEvent, useRef } from 'react';

const TEXT_FIELD = 'input:not([type=checkbox]), textarea, select, [contenteditable]';
const OVERLAY = '[role=dialog], [role=alertdialog], [role=listbox], [role=menu]';
/** Whoever last clicked in one of these may well type on, without noticing where the focus is. */
const WRITING_AREA = 'form, [data-writing-area]';

/** A Cyrillic or Arabic layout has no W, so the key in its place serves. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[ -~]+$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
}

/** Runs an action when its letter is pressed alone, away from any writing and with no overlay open. */
export function useShortcuts(enabled: boolean, actions: Record<string, () => void>): void {
  // A closed list takes letters as type-ahead, where W means Wednesday. That is what someone who
  // tabbed to it wants, but not someone whose click happened to leave the focus there.
  const tabbed = useRef(false);
  // Not read from the focus: Safari gives a clicked button none, and a button may have gone since.
  const writing = useRef(false);

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (event.key === 'Tab') tabbed.current = true;
    const action = actions[letterOf(event)];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    const typing = tabbed.current ? `${TEXT_FIELD}, [role=combobox]` : TEXT_FIELD;
    if (event.target instanceof Element && event.target.closest(typing)) return;
    if (writing.current || document.querySelector(OVERLAY)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  });

  useEffect(() => {
    if (!enabled) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const notePlace = ({ target }: Event): void => {
      // A dialog hands the focus back as it closes, and a list is no place of its own.
      if (!(target instanceof Element) || target.closest(OVERLAY)) return;
      writing.current = target.closest(WRITING_AREA) !== null;
    };
    window.addEventListener('keydown', (event) => onKeyDown(event), options);
    window.addEventListener('pointerdown', () => (tabbed.current = false), options);
    for (const type of ['pointerdown', 'focusin'] as const) {
      window.addEventListener(type, notePlace, options);
    }
    return () => listening.abort();
  }, [enabled]);
}
