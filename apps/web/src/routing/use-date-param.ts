import { isDate, localDate } from '@app/tracker-kit';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';

/** The date in the address, else today. Today is read once, so midnight does not end a running day. */
export function useDateParam(): [date: string, setDate: (date: string) => void] {
  const [params, setParams] = useSearchParams();
  const [today] = useState(() => localDate());
  const asked = params.get('date') ?? '';
  const setDate = (date: string): void =>
    setParams({ ...Object.fromEntries(params), date }, { replace: true });
  return [isDate(asked) ? asked : today, setDate];
}
