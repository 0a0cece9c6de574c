import { formatDate } from '@app/tracker-kit';
import { t } from './messages.ts';

/** Spans in milliseconds, the unit of every stored time. */
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** The calendar day in UTC, as `Y-m-d`. */
export function utcDate(time: number): string {
  return isoTime(time).slice(0, 10);
}

/** For a mail, whose reader's time zone we do not know. */
export function timeInWords(time: number): string {
  return t('moment', { date: formatDate(utcDate(time)), time: isoTime(time).slice(11, 16) });
}

export function dated<Row extends { created_at: number }>(rows: Row[]): object[] {
  return rows.map((row) => ({ ...row, created_at: isoTime(row.created_at) }));
}
