import type { MemberRow } from '@app/tracker-kit/statements';
import { Alert, Button, Card, CardContent, ConfirmDialog, StatGrid } from '@app/ui';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { adminPaths } from '../../../routing/admin-paths.ts';
import { t } from './messages.ts';
import { GROUPS, linesOf, losesTelegramId, type Line } from './report-lines.ts';
import { ReportTable } from './report-table.tsx';
import type { Run } from './use-run.ts';

interface ReportProps {
  rows: MemberRow[];
  run: Run;
  today: string;
  onMove: () => void;
}

const isComing = ({ group }: Line): boolean => group === 'created' || group === 'days_added';

/** What a finished preview or move did with each row. */
export function Report({ rows, run, today, onMove }: ReportProps): ReactElement {
  const lines = useMemo(() => linesOf(rows, run), [rows, run]);
  const [isAsking, setIsAsking] = useState(false);
  const card = useRef<HTMLElement>(null);
  // On a phone it appears below the fold, and the button that had the focus is gone.
  useEffect(() => card.current?.focus(), []);

  const countOf = (test: (line: Line) => boolean): number => lines.filter(test).length;
  const count = countOf((line) => isComing(line) || line.result?.telegram === 'linked');
  const mails = countOf((line) => isComing(line) && line.row.days_left > 0);
  const removed = countOf(
    ({ row, result }) => row.days_left === 0 && result?.telegram === 'linked',
  );
  const unlinked = countOf(losesTelegramId);
  const stage = run.kind === 'move' ? 'done' : 'previewed';
  return (
    <>
      <Card
        ref={card}
        tabIndex={-1}
        className="outline-none"
        title={t(stage)}
        description={t(`${stage}.text`)}
      >
        <CardContent className="flex flex-col gap-4">
          <StatGrid
            stats={GROUPS.map((name) => ({
              label: t(`group.${name}`),
              value: t('count', { count: countOf(({ group }) => group === name) }),
            }))}
          />
          {unlinked > 0 && <Alert type="warning">{t('unlinked', { count: unlinked })}</Alert>}
          {stage === 'done' ? (
            <Button asChild variant="secondary" className="sm:self-start">
              <Link to={adminPaths.users}>{t('seeUsers')}</Link>
            </Button>
          ) : count === 0 ? (
            <Alert>{t('nothing')}</Alert>
          ) : (
            <Button className="sm:self-start" onClick={() => setIsAsking(true)}>
              {t('move', { count })}
            </Button>
          )}
        </CardContent>{' '}
      </Card>
      <ReportTable lines={lines} today={today} />
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setIsAsking}
        type={removed > 0 ? 'warning' : 'info'}
        title={t('move.question', { count })}
        description={t('move.text', { mails, removed })}
        confirmLabel={t('move.confirm')}
        cancelLabel={t('cancel')}
        onConfirm={onMove}
      />
    </>
  );
}
