import { useEffect, useEffectEvent, useRef } from 'react';

const TEXT_FIELD = 'input:not([type=checkbox]), textarea, select, [contenteditable]';
const OVERLAY = '[role=dialog], [role=alertdialog], [role=listbox], [role=menu]';

/** A Cyrillic or Arabic layout has no W, so the key in its place serves. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[ -~]+$/.test(key) ? key.toUpperCase() : code.replace('Key', '');
}

/** Runs an action when its letter is pressed alone, outside any field and with no overlay open. */
export function useShortcuts(enabled: boolean, actions: Record<string, () => void>): void {
  // A closed list takes letters as type-ahead, where W means Wednesday. That is what someone who
  // tabbed to it wants, but not someone whose click happened to leave the focus there.
  const tabbed = useRef(false);

  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (event.key === 'Tab') tabbed.current = true;
    const action = actions[letterOf(event)];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    const typing = tabbed.current ? `${TEXT_FIELD}, [role=combobox]` : TEXT_FIELD;
    if (event.target instanceof Element && event.target.closest(typing)) return;
    if (document.querySelector(OVERLAY)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  });

  useEffect(() => {
    if (!enabled) return undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', (event) => onKeyDown(event), options);
    window.addEventListener('pointerdown', () => (tabbed.current = false), options);
    return () => listening.abort();
  }, [enabled]);
}
