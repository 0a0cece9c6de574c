import { cva, cx } from 'class-variance-authority';
import { Check, X } from 'lucide-react';
import { memo, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { SessionStatus } from '../../day.ts';
import { t } from './messages.ts';

export interface SessionStripProps {
  /** How many sessions the day has, up to 1,000. With 0 nothing is drawn. */
  total: number;
  /** How the sessions so far ended, in order. The rest are pending, and extra ones follow. */
  statuses: readonly SessionStatus[];
  className?: string;
}

type SlotState = SessionStatus | 'current' | 'pending';

const slot = cva(
  'tk:grid tk:size-8 tk:place-items-center tk:rounded-full tk:border tk:text-xs tk:font-medium tk:tracking-tighter tk:tabular-nums tk:transition-colors',
  {
    variants: {
      state: {
        completed: 'tk:border-transparent tk:bg-gain-solid tk:text-on-solid',
        exited: 'tk:border-loss/40 tk:bg-loss-soft tk:text-loss',
        current: 'tk:border-2 tk:border-accent tk:bg-accent-soft tk:font-semibold tk:text-accent',
        pending: 'tk:border-border-strong tk:text-muted',
      },
    },
  },
);

function Slot({ number, state }: { number: number; state: SlotState }): ReactElement {
  const Icon = state === 'completed' ? Check : X;
  const ended = state === 'completed' || state === 'exited';
  return (
    <span
      data-state={state}
      title={t('strip.slot', { number, state })}
      translate="no"
      className={slot({ state })}
    >
      {ended ? <Icon strokeWidth={2.5} className="tk:size-4" /> : number}
    </span>
  );
}

// A mark changes two slots out of as many as a thousand.
const KeptSlot = /* @__PURE__ */ memo(Slot);

/**
 * One circle for each session of the day. Past three rows it scrolls, and keeps the current session in
 * view. A screen reader hears one summary instead of every circle.
 */
export function SessionStrip({
  total: planned,
  statuses,
  className,
}: SessionStripProps): ReactElement | null {
  const boxRef = useRef<HTMLDivElement>(null);
  const [scrolls, setScrolls] = useState(false);
  const filled = statuses.length;
  const total = Math.max(planned, filled);

  useLayoutEffect(() => {
    const box = boxRef.current;
    if (!box) return undefined;
    const follow = (): void => {
      setScrolls(box.scrollHeight > box.clientHeight);
      const current = box.children[Math.min(filled, total - 1)];
      if (current instanceof HTMLElement) {
        box.scrollTop = current.offsetTop - (box.clientHeight - current.offsetHeight) / 2;
      }
    };
    const observer = new ResizeObserver(follow);
    observer.observe(box);
    return () => observer.disconnect();
  }, [filled, total]);

  if (total === 0) return null;
  const completed = statuses.filter((status) => status === 'completed').length;
  const tally = { completed, exited: filled - completed, pending: total - filled };
  return (
    <div
      data-slot="session-strip"
      className={cx('tk:flex tk:min-w-0 tk:flex-col tk:gap-2', className)}
    >
      <div
        ref={boxRef}
        {...{
          role: 'img',
          'aria-label': t('strip.label', tally),
          tabIndex: scrolls ? 0 : undefined,
        }}
        className="tk:relative tk:flex tk:max-h-27 tk:flex-wrap tk:gap-1.5 tk:overflow-y-auto tk:rounded-sm"
      >
        {Array.from({ length: total }, (_, index) => (
          <KeptSlot
            key={index}
            number={index + 1}
            state={statuses[index] ?? (index === filled ? 'current' : 'pending')}
          />
        ))}
      </div>
      {scrolls && (
        <p aria-hidden className="tk:text-xs tk:text-muted tk:tabular-nums">
          {t('strip.tally', tally)}
        </p>
      )}
    </div>
  );
}
