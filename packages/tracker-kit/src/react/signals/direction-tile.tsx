import { cx } from 'class-variance-authority';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Direction } from '../../day.ts';
import { t } from './messages.ts';

interface DirectionTileProps {
  direction: Direction;
  /** Only a signal that can still be traded takes the colours of the broker's two buttons. */
  isOpen: boolean;
}

const OPEN = { up: 'tk:bg-gain-solid tk:text-on-solid', down: 'tk:bg-loss-solid tk:text-on-solid' };

export function DirectionTile({ direction, isOpen }: DirectionTileProps): ReactElement {
  const Arrow = direction === 'up' ? ArrowUp : ArrowDown;
  return (
    <span
      className={cx(
        'tk:flex tk:min-h-9 tk:min-w-11 tk:shrink-0 tk:flex-col tk:items-center tk:justify-center tk:rounded-md tk:px-1 tk:text-xs tk:font-semibold',
        isOpen ? OPEN[direction] : 'tk:bg-subtle tk:text-muted',
      )}
    >
      <Arrow aria-hidden strokeWidth={2.5} className="tk:size-4" />
      <span>{t(direction)}</span>
    </span>
  );
}
