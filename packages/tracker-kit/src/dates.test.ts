import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays, dateInWeek, isDate, localDate, periodRange, weekdayOf } from './index.ts';

afterEach(() => vi.unstubAllEnvs());

describe('dates', () => {
  it("takes today from the trader's clock, not from UTC", () => {
    vi.stubEnv('TZ', 'Asia/Singapore');
    expect(localDate(new Date('2026-05-18T03:16:00+08:00'))).toBe('2026-05-18');
    vi.stubEnv('TZ', 'America/Chicago');
    expect(localDate(new Date('2026-05-18T23:30:00-05:00'))).toBe('2026-05-18');
  });

  it.each(['America/Chicago', 'Pacific/Kiritimati', 'UTC'])('keeps its weekdays in %s', (zone) => {
    vi.stubEnv('TZ', zone);
    expect(weekdayOf('2023-06-12')).toBe('Monday');
    expect(addDays('2026-03-07', 2)).toBe('2026-03-09');
  });

  it('starts a week on Sunday', () => {
    expect(dateInWeek('2026-05-18', 'Sunday')).toBe('2026-05-17');
    expect(dateInWeek('2026-05-17', 'Saturday')).toBe('2026-05-23');
  });

  it('spans weeks, months and years across their ends', () => {
    expect(periodRange('Week', '2026-01-01')).toEqual({ from: '2025-12-28', to: '2026-01-03' });
    expect(periodRange('Month', '2028-02-10')).toEqual({ from: '2028-02-01', to: '2028-02-29' });
    expect(periodRange('Month', '2026-01-31')).toEqual({ from: '2026-01-01', to: '2026-01-31' });
    expect(periodRange('Year', '2026-12-31')).toEqual({ from: '2026-01-01', to: '2026-12-31' });
  });

  it.each(['2026-02-30', '2026-13-01', '2026-5-18', '0001-01-01', '2026-05-18\n', ''])(
    'refuses %j',
    (text) => expect(isDate(text)).toBe(false),
  );
});
