import { useState } from 'react';

/**
 * State that each date has for itself. A setter keeps the date it was made for, so a slow reply for
 * Monday never touches Tuesday.
 */
export function useByDate<Value>(
  date: string,
): [Value | undefined, (value: Value | undefined) => void] {
  const [values, setValues] = useState<Record<string, Value | undefined>>({});
  return [values[date], (value) => setValues((all) => ({ ...all, [date]: value }))];
}
