import { Button } from '@app/ui';
import { cx } from 'class-variance-authority';
import { Check, CircleAlert, CloudOff, CloudUpload, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

export interface SyncStatusProps {
  /** How many changes the server has yet to answer. */
  waiting: number;
  /** How many it has refused. These outrank the waiting ones. */
  refused?: number;
  /** Whether the last attempt to send failed. */
  stalled?: boolean;
  /** Opens the list of changes. */
  onOpen: () => void;
  className?: string;
}

function lookOf(
  waiting: number,
  refused: number,
  stalled: boolean,
): { Icon: LucideIcon; label: string; tone: string } {
  if (refused > 0) {
    return { Icon: CircleAlert, label: t('refused', { count: refused }), tone: 'tk:text-loss' };
  }
  if (waiting === 0) return { Icon: Check, label: t('saved'), tone: '' };
  const label = t('waiting', { count: waiting });
  return stalled
    ? { Icon: CloudOff, label, tone: 'tk:text-warning' }
    : { Icon: CloudUpload, label, tone: '' };
}

/** Says "Saved" only when the server has every change, and otherwise how many it lacks. */
export function SyncStatus({
  waiting,
  refused = 0,
  stalled = false,
  onOpen,
  className,
}: SyncStatusProps): ReactElement {
  const { Icon, label, tone } = lookOf(waiting, refused, stalled);
  return (
    <Button
      data-slot="sync-status"
      variant="ghost"
      size="sm"
      aria-haspopup="dialog"
      className={cx(
        'tk:min-w-20 tk:gap-1 tk:px-1 tk:tabular-nums tk:sm:gap-1.5 tk:sm:px-2',
        tone,
        className,
      )}
      onClick={() => onOpen()}
    >
      {/* A phone has room for the count or the icon, and the row should not move between states. */}
      <Icon className={waiting + refused > 0 ? 'tk:max-sm:hidden' : undefined} />
      {label}
    </Button>
  );
}
