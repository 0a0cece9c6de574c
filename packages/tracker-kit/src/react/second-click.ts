import type { MouseEvent as ReactMouseEvent } from 'react';

const DOUBLE_CLICK_MS = 300;
const SAME_SPOT_PX = 8;

/**
 * Makes a double click count once. The first click often moves things, so the second is swallowed
 * whether it lands on the same button or on whatever has taken its place.
 */
export function ignoreSecondClick(first: ReactMouseEvent): void {
  const { currentTarget: button, timeStamp, clientX, clientY } = first;
  // A click made by the keyboard or by a script has no position.
  const pointed = clientX !== 0 || clientY !== 0;
  const watch = new AbortController();

  function swallow(event: MouseEvent): void {
    const sameButton = event.target instanceof Node && button.contains(event.target);
    const sameSpot =
      pointed && Math.hypot(event.clientX - clientX, event.clientY - clientY) < SAME_SPOT_PX;
    if (event.timeStamp - timeStamp < DOUBLE_CLICK_MS && (sameButton || sameSpot)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      watch.abort();
    }
  }
  for (const type of ['pointerdown', 'click'] as const) {
    window.addEventListener(type, swallow, { capture: true, signal: watch.signal });
  }
}
