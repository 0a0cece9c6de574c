import { localDate } from '@app/tracker-kit';
import { useState, useSyncExternalStore } from 'react';
import { useLocation } from 'react-router-dom';
import { dateAsked } from './day-address.ts';
import { useQuery } from './use-query.ts';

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
  const [params, change] = useQuery();
  const { key } = useLocation();
  const today = useToday();
  const [arrival, setArrival] = useState({ key, date: today });
  if (arrival.key !== key) setArrival({ key, date: today });

  return [dateAsked(params) ?? arrival.date, (date) => change({ date })];
}
