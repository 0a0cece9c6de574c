import { Button, Card, type CardProps } from '@app/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Signal } from '../../signals/record/signal.ts';
import { t } from './messages.ts';
import { SignalRow } from './signal-row.tsx';

export interface SignalListProps<Listed extends Signal = Signal> extends Pick<
  CardProps,
  'id' | 'title' | 'description' | 'actions' | 'className'
> {
  signals: readonly Listed[];
  /** The server's time, in milliseconds since 1970. */
  now: number;
  /** Stands in place of an empty list. */
  empty: string;
  /** Shows this many at first, and as many more at each press. Default: all. */
  pageSize?: number;
  /** Shows the start of each one's hash. */
  withHash?: boolean;
  /** Draws more under a signal, such as the desk's buttons. */
  renderExtra?: (signal: Listed) => ReactNode;
  /** Stands under the list, such as a pager. */
  children?: ReactNode;
}

/** A card of signals, in the reader's own time. */
export function SignalList<Listed extends Signal>({
  signals,
  now,
  empty,
  pageSize = Infinity,
  withHash,
  renderExtra,
  children,
  ...card
}: SignalListProps<Listed>): ReactElement {
  const [pages, setPages] = useState(1);
  const shown = signals.slice(0, pages * pageSize);
  return (
    <Card flush {...card}>
      {signals.length === 0 ? (
        <p className="tk:px-4 tk:py-6 tk:text-center tk:text-sm tk:text-muted">{empty}</p>
      ) : (
        <ul className="tk:list-none">
          {shown.map((signal) => (
            <SignalRow key={signal.id} signal={signal} now={now} withHash={withHash}>
              {renderExtra?.(signal)}
            </SignalRow>
          ))}
        </ul>
      )}
      {shown.length < signals.length && (
        <div className="tk:border-t tk:p-2">
          <Button fullWidth variant="ghost" onClick={() => setPages(pages + 1)}>
            {t('showMore', { count: signals.length - shown.length })}
          </Button>
        </div>
      )}
      {children}
    </Card>
  );
}
