import { cva } from 'class-variance-authority';
import { CircleCheck, Info, OctagonAlert, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';

const box = cva(
  'tk:flex tk:items-center tk:gap-2.5 tk:rounded-md tk:border tk:px-3 tk:py-2 tk:text-sm tk:tabular-nums',
  {
    variants: {
      state: {
        stop: 'tk:border-loss/30 tk:bg-loss-soft tk:font-medium tk:text-loss',
        caution: 'tk:border-warning/30 tk:bg-warning-soft tk:text-text tk:[&>svg]:text-warning',
        reached: 'tk:border-gain/30 tk:bg-gain-soft tk:font-medium tk:text-gain',
        plain: 'tk:bg-surface tk:text-muted',
        // It repeats the line under the stake, and a phone has no room for both.
        due: 'tk:bg-surface tk:text-muted tk:max-sm:sr-only',
        spoken: 'tk:sr-only',
      },
    },
  },
);

const ICONS = {
  stop: OctagonAlert,
  caution: TriangleAlert,
  reached: CircleCheck,
  plain: Info,
  due: Info,
  spoken: Info,
};

export interface Said {
  state: keyof typeof ICONS;
  text: string;
}

/** One element for every state, so that a screen reader announces each change. */
export function SessionMessage({
  state,
  text,
  slot = 'session-message',
  className,
}: Said & { slot?: string; className?: string }): ReactElement {
  const Icon = ICONS[state];
  return (
    <output data-slot={slot} className={box({ state, className })}>
      <Icon className="tk:size-4 tk:shrink-0" />
      <span className="tk:min-w-0 tk:wrap-anywhere">{text}</span>
    </output>
  );
}
