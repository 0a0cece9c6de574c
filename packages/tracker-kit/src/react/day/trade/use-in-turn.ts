import { useCallback, useLayoutEffect, useRef } from 'react';

/**
 * Gives a function that never changes, and that holds a press back while the one before is being
 * stored. Each is then judged on the day that the last one left, however fast the keys come.
 */
export function useInTurn<Press>(run: (press: Press) => unknown): (press: Press) => void {
  const latest = useRef(run);
  useLayoutEffect(() => {
    latest.current = run;
  });
  const waiting = useRef<Press[]>([]);

  return useCallback((press: Press) => {
    const presses = waiting.current;
    function runNext(): void {
      const [next] = presses;
      if (next === undefined) return;
      const moveOn = (): void => {
        presses.shift();
        runNext();
      };
      const outcome = latest.current(next);
      if (!(outcome instanceof Promise)) return moveOn();
      // In a task of its own, by when React has drawn the new day.
      void outcome.finally(() => setTimeout(moveOn));
    }
    if (presses.push(press) === 1) runNext();
  }, []);
}
