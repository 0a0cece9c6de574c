import { useLayoutEffect, useRef } from 'react';

/** For closing a menu: the browser's Back button changes the page without any link being followed. */
export function useOnPageChange(href: string | undefined, onChange: () => void): void {
  const shown = useRef(href);
  useLayoutEffect(() => {
    if (shown.current === href) return;
    shown.current = href;
    onChange();
  });
}
