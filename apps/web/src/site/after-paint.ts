import { startTransition, useEffect, useState } from 'react';

/**
 * Makes an update once the next frame has been painted, and returns what calls it off. Not
 * `useDeferredValue`, which starts at once, and on a slow phone holds that frame back.
 */
export function afterPaint(update: () => void): () => void {
  // The first callback comes before that frame, and the second after it.
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(() => startTransition(update));
  });
  return () => cancelAnimationFrame(frame);
}

/** Counts from `first` to `last`, a painted frame at a time. A press is answered between two steps. */
export function useSteps(first: number, last: number): number {
  const [step, setStep] = useState(first);
  useEffect(() => (step < last ? afterPaint(() => setStep(step + 1)) : undefined), [step, last]);
  return step;
}

/** False until the caller's first frame has been painted. */
export const useIsPainted = (): boolean => useSteps(0, 1) === 1;
