import { formatDate, localDate } from '../../dates.ts';
import type { Attempt, Signal, SignalTerms } from '../../signals/record/signal.ts';
import { clockTime } from '../day/marks/clock-time.ts';
import { t } from './messages.ts';

/** As traders write it: `S30`, `M5`, `H1`. */
export function expiryText(seconds: number): string {
  if (seconds % 3600 === 0) return t('hours', { count: seconds / 3600 });
  return seconds % 60 === 0
    ? t('minutes', { count: seconds / 60 })
    : t('seconds', { count: seconds });
}

/** An instant on this device's clock, with its date unless that is today's. */
export function timeText(at: string, now: number): string {
  const time = clockTime(at, { seconds: new Date(at).getSeconds() > 0 });
  const [date, today] = [localDate(new Date(at)), localDate(new Date(now))];
  if (date === today) return time;
  return t('dated', {
    date: formatDate(date, { year: date.slice(0, 4) !== today.slice(0, 4) }),
    time,
  });
}

/** `0:42`, or `1:05:00`. It reaches zero only when the time has come. */
export function countdown(milliseconds: number): string {
  const all = Math.max(0, Math.ceil(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(all / 3600), Math.floor(all / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(all % 60)}`;
}

/** The entry that is running at `now`: 0 for the first, else the gale's number. */
export function runningEntry({ entry_at, expiry_seconds }: SignalTerms, now: number): number {
  return Math.floor((now - Date.parse(entry_at)) / (expiry_seconds * 1000));
}

export function resultText(attempts: NonNullable<Signal['attempts']> | readonly Attempt[]): string {
  return t(attempts.at(-1) ?? 'loss', { gale: attempts.length - 1 });
}
