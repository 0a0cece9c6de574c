const OFFSET = /^([+-])(\d\d):(\d\d)$/;
const DAY_MS = 86_400_000;

/** The same numbers under every locale, since they are read and never shown. */
const DIGITS: Intl.DateTimeFormatOptions = {
  calendar: 'gregory',
  numberingSystem: 'latn',
  hourCycle: 'h23',
  year: 'numeric',
  month: 'numeric',
  day: 'numeric',
  hour: 'numeric',
  minute: 'numeric',
};

const formats = new Map<string, Intl.DateTimeFormat>();

/** How far a zone's clocks are ahead of UTC at an instant, in milliseconds. */
function offsetAt(zone: string, instant: number): number {
  const [, sign, hours, minutes] = OFFSET.exec(zone) ?? [];
  if (sign) return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  const format = formats.get(zone) ?? new Intl.DateTimeFormat([], { ...DIGITS, timeZone: zone });
  formats.set(zone, format);
  const parts = format.formatToParts(instant);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  const shown = Date.UTC(
    part('year'),
    part('month') - 1,
    part('day'),
    part('hour'),
    part('minute'),
  );
  return shown - Math.floor(instant / 60_000) * 60_000;
}

/** What a zone's clocks show at an instant: `Y-m-d` and `HH:MM:SS`. A zone is an IANA name or `+hh:mm`. */
export function clockIn(zone: string, instant: number): { date: string; time: string } {
  const shown = new Date(instant + offsetAt(zone, instant)).toISOString();
  return { date: shown.slice(0, 10), time: shown.slice(11, 19) };
}

/** The instants at which a zone's clocks show a time: none or two where the clocks change. */
export function instantsAt(zone: string, date: string, time: string): number[] {
  const shown = Date.parse(`${date}T${time}Z`);
  if (Number.isNaN(shown)) return [];
  const offsets = new Set([shown - DAY_MS, shown + DAY_MS].map((near) => offsetAt(zone, near)));
  return [...offsets].flatMap((offset) =>
    offsetAt(zone, shown - offset) === offset ? shown - offset : [],
  );
}

export function isZone(zone: string): boolean {
  if (/^[+-]/.test(zone)) return /^[+-](0\d|1[0-4]):[0-5]\d$/.test(zone);
  try {
    return Number.isFinite(offsetAt(zone, 0));
  } catch {
    return false;
  }
}
