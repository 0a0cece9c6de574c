import { useEffect, useRef, type MouseEvent as ReactMouseEvent } from 'react';

const DOUBLE_CLICK_MS = 300;
/** About as far as a finger strays between two taps. */
const SAME_SPOT_PX = 24;

type Press = Pick<MouseEvent, 'timeStamp' | 'clientX' | 'clientY'>;

function isSoonAfter(first: Press, second: Press): boolean {
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS;
}

function isOnSameSpot(first: Press, second: Press): boolean {
  // A click made by the keyboard or by a script has no position.
  if (first.clientX === 0 && first.clientY === 0) return false;
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_SPOT_PX;
}

/**
 * Makes a double click count once. The first click often moves things, so the second is swallowed
 * whether it lands on the same button or on whatever has taken its place.
 */
export function ignoreSecondClick({
  currentTarget: button,
  nativeEvent: first,
}: ReactMouseEvent): void {
  const watch = new AbortController();
  function swallow(event: MouseEvent): void {
    const sameButton = event.target instanceof Node && button.contains(event.target);
    if (!isSoonAfter(first, event) || !(sameButton || isOnSameSpot(first, event)))
      return watch.abort();
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ['pointerdown', 'click'] as const) {
    window.addEventListener(type, swallow, { capture: true, signal: watch.signal });
  }
}

/** Tells whether a click is the second half of one that closed a dialog or a list lying over it. */
export function useIsSecondClick(): (click: Press) => boolean {
  const releases = useRef<Press[]>([]);
  useEffect(() => {
    const remember = (release: PointerEvent): void => {
      releases.current = [...releases.current.slice(-1), release];
    };
    window.addEventListener('pointerup', remember, true);
    return () => window.removeEventListener('pointerup', remember, true);
  }, []);

  return (click) => {
    // The last release belongs to this click.
    const before = releases.current.at(-2);
    return before !== undefined && isSoonAfter(before, click) && isOnSameSpot(before, click);
  };
}
