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
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { memo, type ReactElement } from 'react';
import type { Session, Trade } from '../../day.ts';
import { Money, Result } from '../figures.tsx';
import { t } from './messages.ts';

export interface SessionsTableProps {
  /** A day's `sessions`. */
  sessions: readonly Session[];
  className?: string;
  /** Whether the earlier sessions of a long day show too, when the caller holds that state. */
  expanded?: boolean;
  /** Whether it starts so, when it holds its own state. */
  defaultExpanded?: boolean;
  /** Called when the trader asks for them. */
  onExpandedChange?: (expanded: boolean) => void;
}

/** Keeps a mark quick on a day of a thousand sessions. */
const RECENT = 30;

const STATUSES = {
  completed: { tone: 'gain', Icon: Check },
  exited: { tone: 'loss', Icon: X },
  open: { tone: 'accent', Icon: CircleDot },
} as const;

function Stake({ trade }: { trade: Trade }): ReactElement {
  const Icon = trade.won ? Check : X;
  return (
    <li className="tk:relative tk:flex tk:items-center tk:gap-1 tk:tabular-nums">
      <Icon className={trade.won ? 'tk:size-3.5 tk:text-gain' : 'tk:size-3.5 tk:text-loss'} />
      <Money bare amount={trade.stake} />
      <span className="tk:sr-only">{` ${t(trade.won ? 'sessions.won' : 'sessions.lost')}`}</span>
      {trade.breach && (
        <span className="tk:text-xs tk:text-loss">{` ${t('sessions.breach')}`}</span>
      )}
    </li>
  );
}

function SessionRow({ session }: { session: Session }): ReactElement {
  const { tone, Icon } = STATUSES[session.status];
  const label = t(`sessions.${session.status}`);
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
          <span className="tk:text-muted">{t('sessions.noStakes')}</span>
        ) : (
          <ol className="tk:flex tk:flex-wrap tk:gap-x-3 tk:gap-y-0.5">
            {session.trades.map((trade, index) => (
              <Stake key={index} trade={trade} />
            ))}
          </ol>
        )}
      </TableCell>
      <TableCell numeric>
        <Result bare amount={session.result} />
      </TableCell>
      <TableCell numeric>
        <Money bare amount={session.balance_after} />
      </TableCell>
    </TableRow>
  );
}

/** A mark makes every session anew, and changes one. */
const KeptRow = /* @__PURE__ */ memo(
  SessionRow,
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** The day's sessions: how each ended, the stakes placed, the result and the balance after it. */
export function SessionsTable({
  sessions,
  className,
  expanded,
  defaultExpanded = false,
  onExpandedChange,
}: SessionsTableProps): ReactElement {
  const [showAll, setShowAll] = useControllableState({
    prop: expanded,
    defaultProp: defaultExpanded,
    onChange: onExpandedChange,
    caller: 'SessionsTable',
  });
  const earlier = showAll ? 0 : Math.max(0, sessions.length - RECENT);
  return (
    <Card
      flush
      title={t('sessions.title')}
      className={className}
      actions={
        earlier > 0 && (
          <Button variant="secondary" size="sm" onClick={() => setShowAll(true)}>
            {t('sessions.earlier', { count: earlier })}
          </Button>
        )
      }
    >
      {sessions.length === 0 ? (
        <EmptyState
          icon={<ListOrdered />}
          title={t('sessions.empty')}
          description={t('sessions.emptyHint')}
        />
      ) : (
        <Table
          label={t('sessions.table')}
          className="tk:max-sm:[&_:is(td,th):not(:first-child)]:ps-0 tk:max-sm:[&_th]:whitespace-normal"
        >
          <TableHeader>
            <TableRow>
              <TableHead>{t('sessions.number')}</TableHead>
              <TableHead>
                <span className="tk:max-sm:sr-only">{t('sessions.status')}</span>
              </TableHead>
              <TableHead className="tk:w-full">{t('sessions.stakes')}</TableHead>
              <TableHead numeric>{t('sessions.result')}</TableHead>
              <TableHead numeric>{t('sessions.balance')}</TableHead>
            </TableRow>
          </TableHeader>
          <TableBody>
            {sessions.slice(earlier).map((session) => (
              <KeptRow key={session.number} session={session} />
            ))}
          </TableBody>
        </Table>
      )}
    </Card>
  );
}
