import { cva } from 'class-variance-authority';
import { CircleCheck, Info, OctagonAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Day } from '../../day.ts';

const box = cva(
  'tk:flex tk:items-center tk:gap-2.5 tk:rounded-md tk:border tk:px-3 tk:py-2 tk:text-sm tk:tabular-nums',
  {
    variants: {
      state: {
        stop: 'tk:border-loss/30 tk:bg-loss-soft tk:font-medium tk:text-loss',
        reached: 'tk:border-gain/30 tk:bg-gain-soft tk:font-medium tk:text-gain',
        plain: 'tk:bg-surface tk:text-muted',
        // It repeats the line under the stake, and a phone has no room for both.
        due: 'tk:bg-surface tk:text-muted tk:max-sm:sr-only',
      },
    },
  },
);

const ICONS = { stop: OctagonAlert, reached: CircleCheck, plain: Info, due: Info };

/** One element for every state, so that a screen reader announces each change. */
export function SessionMessage({ day, className }: { day: Day; className?: string }): ReactElement {
  const routine = day.next_stake === null ? 'plain' : 'due';
  const calm = day.target_reached ? 'reached' : routine;
  const state = day.warning ? 'stop' : calm;
  const Icon = ICONS[state];
  return (
    <output data-slot="session-message" className={box({ state, className })}>
      <Icon className="tk:size-4 tk:shrink-0" />
      {day.session_message}
    </output>
  );
}
