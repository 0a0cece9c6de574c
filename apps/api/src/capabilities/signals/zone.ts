import { MINUTE } from '../../platform/runtime/time.ts';

const OFFSET = /^([+-])(0\d|1[0-4]):([0-5]\d)$/;

/** How far a zone such as `-03:00` is ahead of UTC, or null if it is not written as an offset. */
export function offsetOf(zone: string): number | null {
  const [, sign, hours, minutes] = OFFSET.exec(zone) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE : null;
}

export function isZone(zone: string): boolean {
  if (/^[+−-]/.test(zone)) return offsetOf(zone) !== null;
  try {
    return Boolean(new Intl.DateTimeFormat(undefined, { timeZone: zone }));
  } catch {
    return false;
  }
}
