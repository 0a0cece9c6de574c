import { localDate } from '@app/tracker-kit';
import { useState, useSyncExternalStore } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { dateAsked } from './day-address.ts';

function subscribe(onChange: () => void): () => void {
  const timer = setInterval(onChange, 60_000);
  window.addEventListener('focus', onChange);
  return () => {
    clearInterval(timer);
    window.removeEventListener('focus', onChange);
  };
}

/** Today on this device, also in a tab that was left open overnight. */
export function useToday(): string {
  return useSyncExternalStore(subscribe, localDate);
}

/** The date in the address, else the day of arrival: midnight must not end a running day. */
export function useDateParam(): [date: string, setDate: (date: string) => void] {
  const [params, setParams] = useSearchParams();
  const { key } = useLocation();
  const today = useToday();
  const [arrival, setArrival] = useState({ key, date: today });
  if (arrival.key !== key) setArrival({ key, date: today });

  const setDate = (date: string): void =>
    setParams({ ...Object.fromEntries(params), date }, { replace: true });
  return [dateAsked(params) ?? arrival.date, setDate];
}
