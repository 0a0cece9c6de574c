import { t } from './messages.ts';

const CLOCK = /^(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]\d)$/;
const UNITS =
  /^(?:(\d+)(?:h|hrs?|hours?))?(?:(\d+)(?:m|mins?|minutes?))?(?:(\d+)(?:s|secs?|seconds?))?$/;

/** Seconds from `4:05`, `1:02:30` or `1 h 5 min`. A bare number could be any unit, so it is null. */
export function parseDuration(typed: string): number | null {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s*([:a-z])\s*/g, '$1')
    .trim();
  const match = text === '' ? null : (CLOCK.exec(text) ?? UNITS.exec(text));
  if (!match) return null;
  const [, hours = 0, minutes = 0, seconds = 0] = match;
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

export function asClock(seconds: number): string {
  const pad = (part: number): string => String(part).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${lead}:${pad(Math.floor(seconds % 60))}`;
}

export function asHoursAndMinutes(seconds: number): string {
  const minutes = Math.ceil(seconds / 60);
  return minutes < 60
    ? t('minutes', { minutes })
    : t('hoursAndMinutes', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
