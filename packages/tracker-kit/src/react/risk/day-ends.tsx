import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import type { DayOdds } from '../../odds/day-odds.ts';
import { ENDS, type End } from '../../odds/ends.ts';
import { briefPercent } from '../figures.tsx';
import { roughChance } from './risk-wording.ts';

/** How many of 100 days come to each end. The largest remainders are rounded up, so they add up. */
export function daysIn100(odds: DayOdds): Record<End, number> {
  const share = (end: End): number => Number(odds[`${end}_percent`]);
  const days = { target: 0, short: 0, stopped: 0 };
  for (const end of ENDS) days[end] = Math.floor(share(end));
  const left = 100 - days.target - days.short - days.stopped;
  for (const end of ENDS.toSorted((a, b) => (share(b) % 1) - (share(a) % 1)).slice(0, left)) {
    days[end] += 1;
  }
  return days;
}

/** The chance of one end in whole percents. Only a count of every possible day can rule one out. */
export function chanceOfEnd(odds: DayOdds, end: End, winPercent: string): string {
  const whole = daysIn100(odds)[end];
  const possible = ENDS.filter((one) => odds[`expected_if_${one}`] !== null);
  const isSettled = odds.basis === 'exact' && (possible.length === 1 || !possible.includes(end));
  return isSettled ? briefPercent(whole) : roughChance(whole, winPercent);
}

const CELL = 12;
const circle = (radius: number): string =>
  `m${6 - radius} 6a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** A dot, a ring and a cross: each end has a shape as well as a colour. */
const MARKS = {
  target: { shape: () => circle(4.5), look: 'tk:fill-gain-solid' },
  short: { shape: () => circle(3.75), look: 'tk:fill-none tk:stroke-muted tk:stroke-[1.5]' },
  stopped: { shape: () => 'm2.5 2.5l7 7m0-7l-7 7', look: 'tk:stroke-loss tk:stroke-[2.25]' },
  unknown: { shape: () => circle(4.5), look: 'tk:fill-border' },
};

export function EndMark({ end }: { end: End }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 12 12" className="tk:size-3 tk:shrink-0">
      <path d={`M0 0${MARKS[end].shape()}`} strokeLinecap="round" className={MARKS[end].look} />
    </svg>
  );
}

interface HundredDaysProps {
  /** Null draws the days blank. */
  days: Record<End, number> | null;
  className?: string;
}

const ROWS = 4;

/** One mark for each of 100 days, filled a column at a time so that it also reads as a bar. */
export function HundredDays({ days, className }: HundredDaysProps): ReactElement {
  const runs = days ? ENDS.map((end) => [end, days[end]] as const) : [['unknown', 100] as const];
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${(100 / ROWS) * CELL} ${ROWS * CELL}`}
      className={cx('tk:w-full tk:rtl:-scale-x-100', className)}
    >
      {runs.map(([end, count], run) => {
        const first = runs.slice(0, run).reduce((sum, [, before]) => sum + before, 0);
        const shape = MARKS[end].shape();
        const marks = Array.from({ length: count }, (_, index) => {
          const day = first + index;
          return `M${Math.floor(day / ROWS) * CELL} ${(day % ROWS) * CELL}${shape}`;
        });
        return (
          <path key={end} d={marks.join('')} strokeLinecap="round" className={MARKS[end].look} />
        );
      })}
    </svg>
  );
}
