import { formatNumber } from '@app/messages/formats';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { signed } from '../figures.tsx';

/** By an amount's length, the width of calendar from which a cell holds all of it. */
const ROOM = [
  [7, 'tk:@lg:hidden', 'tk:@max-lg:hidden'],
  [10, 'tk:@2xl:hidden', 'tk:@max-2xl:hidden'],
  [13, 'tk:@4xl:hidden', 'tk:@max-4xl:hidden'],
  [Infinity, '', 'tk:hidden'],
] as const;

/** In three digits: `−14.5`, `−14.5K`, `+1.23M`. */
function shortened(amount: string, digits: 2 | 3): string {
  return formatNumber(amount, {
    notation: 'compact',
    maximumSignificantDigits: digits,
    signDisplay: 'exceptZero',
  });
}

/** A day's result in as many digits as its cell has room for. It is never cut. */
export function CalendarAmount({
  amount,
  small,
}: {
  amount: string;
  small: boolean;
}): ReactElement {
  const exact = signed(amount);
  const [, shortRoom, exactRoom] = ROOM.find(([length]) => exact.length <= length) ?? [];
  return (
    <span
      translate="no"
      className="tk:text-end tk:text-[0.6875rem] tk:font-semibold tk:tracking-tighter tk:whitespace-nowrap tk:@sm:text-xs tk:@sm:tracking-normal tk:@4xl:text-sm"
    >
      <span className="tk:text-[0.625rem] tk:@2xs:hidden">{shortened(amount, 2)}</span>
      <span className={cx('tk:@max-2xs:hidden', !small && shortRoom)}>{shortened(amount, 3)}</span>
      {!small && <span className={exactRoom}>{exact}</span>}
    </span>
  );
}
