import { FileDrop } from '@app/tracker-kit/react';
import { MAX_MEMBERS } from '@app/tracker-kit/statements';
import { Alert, Card, PageFrame, Select, StatGrid } from '@app/ui';
import type { ReactElement } from 'react';
import type { Reply } from '../../../api/client.ts';
import { useInvitations } from '../../../api/resources/admin-move-in.ts';
import { t } from './messages.ts';
import { MoveSteps } from './move-steps.tsx';
import { useMemberFile } from './use-member-file.ts';
import { useRun } from './use-run.ts';

function Invitations({
  unsent,
  without_password,
  per_minute,
}: Reply<'get', '/admin/move-in'>['data']): ReactElement | null {
  if (unsent + without_password === 0) return null;
  const minutes = Math.ceil(unsent / per_minute);
  return (
    <Card title={t('invitations')}>
      <StatGrid
        stats={[
          {
            label: t('unsent'),
            value: t('count', { count: unsent }),
            hint: t('unsent.hint', { unsent, minutes }),
          },
          {
            label: t('withoutPassword'),
            value: t('count', { count: without_password }),
            hint: t('withoutPassword.hint'),
          },
        ]}
      />
    </Card>
  );
}

export default function MoveInPage(): ReactElement {
  const invitations = useInvitations();
  const { opened, busy, open } = useMemberFile();
  const runner = useRun(() => void invitations.mutate());
  const isMoving = runner.run?.kind === 'move' && runner.run.status === 'running';
  const table = opened?.table;

  function choose(file: File, sheet?: string): void {
    if (isMoving) return;
    runner.clear();
    void open(file, sheet);
  }

  return (
    <PageFrame narrow title={t('title')} description={t('description')}>
      <FileDrop
        label={t('file')}
        hint={t('file.hint', { max: MAX_MEMBERS })}
        fileName={opened?.file.name}
        busy={busy || isMoving}
        onFile={(file) => choose(file)}
      />
      {table && table.sheets.length > 1 && (
        <Select
          className="sm:max-w-xs"
          label={t('sheet')}
          disabled={isMoving}
          options={table.sheets.map((value) => ({ value, label: value }))}
          value={table.sheet ?? ''}
          onValueChange={(sheet) => choose(opened.file, sheet)}
        />
      )}
      {opened?.problem && <Alert type="error">{opened.problem}</Alert>}
      {table && !opened.problem && !busy && (
        <MoveSteps key={opened.id} table={table} runner={runner} />
      )}
      {invitations.data && <Invitations {...invitations.data.data} />}
    </PageFrame>
  );
}
