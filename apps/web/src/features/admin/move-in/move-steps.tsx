import { localDate } from '@app/tracker-kit';
import { ColumnMapper } from '@app/tracker-kit/react';
import {
  guessMemberColumns,
  readMembers,
  type DateOrder,
  type MemberField,
  type Table,
} from '@app/tracker-kit/statements';
import { Alert, Button, Card, CardContent, Checkbox, ProgressBar, Select } from '@app/ui';
import { useMemo, useState, type ReactElement } from 'react';
import { messageOf } from '../../../api/api-error.ts';
import { LeaveGuard } from '../parts/leave-guard.tsx';
import { t } from './messages.ts';
import { Report } from './report.tsx';
import type { Run, Runner } from './use-run.ts';

const FIELDS: MemberField[] = [
  'email',
  'name',
  'last_name',
  'end_date',
  'days_left',
  'telegram_id',
];
const ORDERS = ['day', 'month'] as const;

function hintFor(field: MemberField): string | undefined {
  const hasHint = field === 'end_date' || field === 'days_left' || field === 'telegram_id';
  return hasHint ? t(`hint.${field}`) : undefined;
}

function Progress({ run, onGoOn }: { run: Run; onGoOn: () => void }): ReactElement {
  const [done, total] = [run.results.length, run.rows.length];
  return (
    <Card>
      <CardContent className="flex flex-col gap-4">
        <ProgressBar
          label={t(run.kind === 'move' ? 'moving' : 'previewing')}
          value={done}
          max={total}
          valueText={t('progress', { done, total })}
        />
        {run.status === 'stopped' && (
          <Alert
            type="error"
            title={t('stopped')}
            action={
              <Button variant="secondary" size="sm" onClick={onGoOn}>
                {t('goOn')}
              </Button>
            }
          >
            {t('stopped.text', { reason: messageOf(run.error) })}
          </Alert>
        )}
      </CardContent>{' '}
    </Card>
  );
}

/** From the columns of one table, through the preview, to the move. */
export function MoveSteps({
  table,
  runner: { run, start, clear },
}: {
  table: Table;
  runner: Runner;
}): ReactElement {
  const [today] = useState(localDate);
  const [columns, setColumns] = useState(() => guessMemberColumns(table));
  const [dateOrder, setDateOrder] = useState<DateOrder>();
  const [withEnded, setWithEnded] = useState(false);
  const asWritten = useMemo(() => readMembers(table, columns, { today }), [table, columns, today]);
  const unclear = asWritten.find(({ fault }) => fault?.code === 'unclear_date')?.fault?.value;
  const rows = useMemo(
    () => (unclear && dateOrder ? readMembers(table, columns, { today, dateOrder }) : asWritten),
    [table, columns, today, dateOrder, unclear, asWritten],
  );
  const usable = rows.filter(({ fault }) => !fault);
  const current = usable.filter(({ days_left }) => days_left > 0);
  const isMapped =
    columns.email !== undefined && (columns.end_date ?? columns.days_left) !== undefined;

  /** A preview holds only for the choices that it was made with. */
  function change<Value>(set: (value: Value) => void): (value: Value) => void {
    return (value) => {
      clear();
      set(value);
    };
  }

  return (
    <>
      <LeaveGuard when={run?.kind === 'move' && run.status === 'running'} />
      {run?.kind !== 'move' && (
        <Card title={t('columns')} description={t('columns.description', { rows: rows.length })}>
          <CardContent className="flex flex-col gap-4">
            <ColumnMapper
              header={table.header}
              sample={table.rows[0]?.cells}
              fields={FIELDS.map((name) => ({
                name,
                label: t(`field.${name}`),
                required: name === 'email',
                hint: hintFor(name),
              }))}
              value={columns}
              onValueChange={change(setColumns)}
            />
            {unclear && (
              <Select
                className="sm:max-w-xs"
                label={t('order', { date: unclear })}
                placeholder={t('order.placeholder')}
                options={ORDERS.map((value) => ({ value, label: t(`order.${value}`) }))}
                value={dateOrder ?? ''}
                onValueChange={change<DateOrder>(setDateOrder)}
              />
            )}
            {usable.length > current.length && (
              <Checkbox
                label={t('withEnded', { count: usable.length - current.length })}
                hint={t('withEnded.hint')}
                checked={withEnded}
                onChange={({ target }) => change(setWithEnded)(target.checked)}
              />
            )}
            {!isMapped && <Alert>{t('needsColumns')}</Alert>}
            {!run && (
              <Button
                className="sm:self-start"
                disabled={!isMapped || (unclear !== undefined && !dateOrder)}
                onClick={() =>
                  void start({ kind: 'preview', rows: withEnded ? usable : current, results: [] })
                }
              >
                {t('preview')}
              </Button>
            )}
          </CardContent>{' '}
        </Card>
      )}
      {run?.status === 'done' ? (
        <Report
          rows={rows}
          run={run}
          today={today}
          onMove={() => void start({ kind: 'move', rows: run.rows, results: [] })}
        />
      ) : (
        run && <Progress run={run} onGoOn={() => void start(run)} />
      )}
    </>
  );
}
