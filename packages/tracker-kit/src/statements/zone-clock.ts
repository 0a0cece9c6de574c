const DAY_MS = 86_400_000;
const FIXED = /^UTC([+-])(\d\d):(\d\d)$/;

function offsetReader(zone: string): (instant: number) => number {
  const [, sign, hours, minutes] = FIXED.exec(zone) ?? [];
  if (sign) return () => Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  // This text is parsed and never shown, so its locale is fixed.
  const format = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset' });
  return (instant) => {
    const [, side = '+', hour = 0, minute = 0] =
      /GMT([+-])(\d+):(\d+)/.exec(format.format(instant)) ?? [];
    return Number(`${side}1`) * (Number(hour) * 60 + Number(minute)) * 60_000;
  };
}

/** Converts between instants and one zone's clock. */
export class ZoneClock {
  private readonly read: (instant: number) => number;
  /** Intl is slow, and the offset changes on two days a year at most. */
  private readonly atMidnight = new Map<number, number>();

  /** @param zone An IANA name, or `UTC+02:00`. Throws a RangeError for any other. */
  constructor(zone: string) {
    this.read = offsetReader(zone);
  }

  dateOf(instant: number): string {
    return new Date(instant + this.offsetAt(instant)).toISOString().slice(0, 10);
  }

  /** Of an hour that the clocks repeat it gives the first. One that they skip is moved forward. */
  instantOf(wall: number): number {
    const [before, after] = [this.offsetAt(wall - DAY_MS), this.offsetAt(wall + DAY_MS)];
    const fits = (offset: number): boolean => this.offsetAt(wall - offset) === offset;
    return wall - (before === after || fits(before) || !fits(after) ? before : after);
  }

  private offsetAt(instant: number): number {
    const day = Math.floor(instant / DAY_MS);
    const atStart = this.startOf(day);
    return atStart === this.startOf(day + 1) ? atStart : this.read(instant);
  }

  private startOf(day: number): number {
    const offset = this.atMidnight.get(day) ?? this.read(day * DAY_MS);
    this.atMidnight.set(day, offset);
    return offset;
  }
}
