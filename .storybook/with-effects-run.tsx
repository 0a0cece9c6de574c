import type { Decorator } from '@storybook/react-vite';
import { useLayoutEffect, useReducer } from 'react';

/** React runs the effects that are waiting before it draws again, which this makes it do at once. */
function RunEffects(): null {
  const [, drawAgain] = useReducer(() => true, false);
  useLayoutEffect(() => drawAgain(), []);
  return null;
}

/**
 * Holds a play function back until the story's effects have run. In development `act` sees to that.
 * A production build has none, and Storybook starts to play from a layout effect, so the first key
 * would come before a listener that `useEffect` adds.
 */
export const withEffectsRun: Decorator = (Story) => (
  <>
    <Story />
    <RunEffects />
  </>
);
