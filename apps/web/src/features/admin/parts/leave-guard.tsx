import { useEffect, useState, type ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { travelGuards } from '../../../routing/travel-guards.ts';
import { LeaveQuestion } from './leave-question.tsx';

/** Shared, so that a page with two edited forms asks once. */
let isLeaving = false;

/** The router numbers the entries of the history. */
const placeInHistory = (): number => (history.state as { idx?: number } | null)?.idx ?? 0;

/** The address within the app that a click would open in this tab, if it is another page. */
function destinationOf(event: MouseEvent): string | undefined {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return undefined;
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || link.target || link.hasAttribute('download')) return undefined;
  const isElsewhere = link.origin === location.origin && link.pathname !== location.pathname;
  return isElsewhere ? link.pathname + link.search + link.hash : undefined;
}

/**
 * Asks before a link, Back or a reload takes unsaved edits away. The router's own `useBlocker`
 * needs its data router, which would add 18 kB to every first visit.
 */
export function LeaveGuard({ when }: { when: boolean }): ReactElement {
  const navigate = useNavigate();
  const { key, pathname } = useLocation();
  /** An address, or a number of steps through the history. */
  const [wanted, setWanted] = useState<string | number>();

  useEffect(() => {
    if (!when) return undefined;
    isLeaving = false;
    const here = placeInHistory();
    const done = new AbortController();
    // Capturing, to hear of a click before the router's link does.
    const options = { capture: true, signal: done.signal };

    function onClick(event: MouseEvent): void {
      const destination = destinationOf(event);
      if (!destination || event.defaultPrevented) return;
      event.preventDefault();
      setWanted(destination);
    }
    function onTravel(event: PopStateEvent): void {
      if (isLeaving || location.pathname === pathname) return;
      event.stopImmediatePropagation();
      const steps = placeInHistory() - here;
      history.go(-steps);
      setWanted(steps);
    }
    addEventListener('click', onClick, options);
    addEventListener(
      'beforeunload',
      (event) => travelGuards.has(onTravel) && event.preventDefault(),
      options,
    );
    travelGuards.add(onTravel);
    return () => {
      done.abort();
      travelGuards.delete(onTravel);
    };
  }, [when, key, pathname]);

  function leave(): void {
    isLeaving = true;
    setWanted(undefined);
    if (typeof wanted === 'number') history.go(wanted);
    else if (wanted) void navigate(wanted);
  }

  return (
    <LeaveQuestion
      open={wanted !== undefined}
      onStay={() => setWanted(undefined)}
      onLeave={leave}
    />
  );
}
