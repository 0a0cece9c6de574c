import { useEffect, useEffectEvent } from 'react';

/** Where a letter is text, or a list's type-ahead. */
const TYPING = 'input:not([type=checkbox]), textarea, select, [contenteditable], [role=combobox]';
const OVERLAY = '[role=dialog], [role=alertdialog], [role=listbox], [role=menu]';

/** Runs an action when its letter is pressed alone, outside any field and with no overlay open. */
export function useShortcuts(enabled: boolean, actions: Record<string, () => void>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent): void => {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(TYPING)) return;
    if (document.querySelector(OVERLAY)) return;
    // A Cyrillic or Arabic layout has no W, so the key in its place serves.
    const letter = /^[ -~]+$/.test(event.key)
      ? event.key.toUpperCase()
      : event.code.replace('Key', '');
    const action = actions[letter];
    if (!action) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    if (!enabled) return undefined;
    const listen = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  }, [enabled]);
}
