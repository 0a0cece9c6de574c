import {
  Badge,
  Button,
  Card,
  EmptyState,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@app/ui';
import { Check, CircleDot, ListOrdered, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Session, Trade } from '../../day.ts';
import { formatAmount } from '../../money.ts';
import { counted, Result } from '../figures.tsx';

export interface SessionsTableProps {
  /** A day's `sessions`. */
  sessions: readonly Session[];
  className?: string;
}

/** Keeps a mark quick on a day of a thousand sessions. */
const RECENT = 30;

const STATUSES = {
  completed: { label: 'Completed', tone: 'gain', Icon: Check },
  exited: { label: 'Exited', tone: 'loss', Icon: X },
  open: { label: 'In play', tone: 'accent', Icon: CircleDot },
} as const;

function Stake({ trade }: { trade: Trade }): ReactElement {
  const Icon = trade.won ? Check : X;
  return (
    <li className="tk:relative tk:flex tk:items-center tk:gap-1 tk:tabular-nums">
      <Icon className={trade.won ? 'tk:size-3.5 tk:text-gain' : 'tk:size-3.5 tk:text-loss'} />
      {formatAmount(trade.stake)}
      <span className="tk:sr-only">{trade.won ? ' won' : ' lost'}</span>
      {trade.breach && <span className="tk:text-xs tk:text-loss"> (breach)</span>}
    </li>
  );
}

function SessionRow({ session }: { session: Session }): ReactElement {
  const { label, tone, Icon } = STATUSES[session.status];
  return (
    <TableRow>
      <TableHead scope="row" className="tk:tabular-nums">
        {session.number}
      </TableHead>
      <TableCell>
        <Badge tone={tone} title={label} className="tk:relative tk:max-sm:p-1">
          <Icon />
          <span className="tk:max-sm:sr-only">{label}</span>
        </Badge>
      </TableCell>
      <TableCell>
        {session.trades.length === 0 ? (
          <span className="tk:text-muted">None</span>
        ) : (
          <ol className="tk:flex tk:flex-wrap tk:gap-x-3 tk:gap-y-0.5">
            {session.trades.map((trade, index) => (
              <Stake key={index} trade={trade} />
            ))}
          </ol>
        )}
      </TableCell>
      <TableCell numeric>
        <Result amount={session.result} />
      </TableCell>
      <TableCell numeric>{formatAmount(session.balance_after)}</TableCell>
    </TableRow>
  );
}

/** The day's sessions: how each ended, the stakes placed, the result and the balance after it. */
export function SessionsTable({ sessions, className }: SessionsTableProps): ReactElement {
  const [showAll, setShowAll] = useState(false);
  const earlier = showAll ? 0 : Math.max(0, sessions.length - RECENT);
  return (
    <Card
      flush
      title="Sessions"
      className={className}
      actions={
        earlier > 0 && (
          <Button variant="secondary" size="sm" onClick={() => setShowAll(true)}>
            Show {counted(earlier, 'earlier session')}
          </Button>
        )
      }
    >
      {sessions.length === 0 ? (
        <EmptyState
          icon={<ListOrdered />}
          title="No sessions yet"
          description="Each one is listed here with its stakes and its result."
        />
      ) : (
        <Table
          label="Sessions of the day"
          className="tk:max-sm:[&_:is(td,th):not(:first-child)]:pl-0 tk:max-sm:[&_th]:whitespace-normal"
        >
          <TableHeader>
            <TableRow>
              <TableHead>No.</TableHead>
              <TableHead>
                <span className="tk:max-sm:sr-only">Status</span>
              </TableHead>
              <TableHead className="tk:w-full">Stakes placed</TableHead>
              <TableHead numeric>Result</TableHead>
              <TableHead numeric>Balance after</TableHead>
            </TableRow>
          </TableHeader>
          <TableBody>
            {sessions.slice(earlier).map((session) => (
              <SessionRow key={session.number} session={session} />
            ))}
          </TableBody>
        </Table>
      )}
    </Card>
  );
}
