import { useCallback, useLayoutEffect, useRef, useState } from 'react';

/**
 * Gives a function that never changes, and that holds a press back until the one before is stored
 * and drawn. Each is then judged on the day that the last one left, however fast the keys come.
 * One that still waits when the caller unmounts is dropped: its stake could only be the old day's.
 */
export function useInTurn<Press>(run: (press: Press) => unknown): (press: Press) => void {
  const latest = useRef(run);
  useLayoutEffect(() => {
    latest.current = run;
  });
  const waiting = useRef<{ press: Press }[]>([]);
  // State, so that React draws it together with what the press changed. No timer knows when that is.
  const [ended, setEnded] = useState<{ press: Press }>();

  const runFirst = useCallback(() => {
    const [turn] = waiting.current;
    if (!turn) return;
    const outcome = latest.current(turn.press);
    if (outcome instanceof Promise) void outcome.finally(() => setEnded(turn));
    else setEnded(turn);
  }, []);

  useLayoutEffect(() => {
    if (waiting.current[0] !== ended) return;
    waiting.current.shift();
    runFirst();
  }, [ended, runFirst]);

  return useCallback(
    (press: Press) => {
      if (waiting.current.push({ press }) === 1) runFirst();
    },
    [runFirst],
  );
}
