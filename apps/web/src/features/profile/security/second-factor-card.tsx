import { Alert, Badge, Card, Skeleton } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { LoadFailure } from '../../../api/load-failure.tsx';
import { useMe } from '../../../api/resources/me.ts';
import { useDevices, useFactors } from '../../../api/resources/security.ts';
import { useUser } from '../../../session/use-user.ts';
import { FactorDialog, type FactorTask } from './factor-dialog.tsx';
import { FactorList } from './factor-list.tsx';
import { t } from './messages.ts';

export function SecondFactorCard(): ReactElement {
  const read = useFactors();
  const affected = [read, useDevices(), useMe()];
  const [task, setTask] = useState<FactorTask | null>(null);
  const state = read.data?.data;
  const isOn = Boolean(state?.factors.length);

  // Also after a failure, which may have been only a lost reply.
  function close(): void {
    setTask(null);
    for (const each of affected) void each.mutate();
  }

  return (
    <>
      {useUser().needs_second_factor && (
        <Alert type="warning" title={t('owedTitle')}>
          {t('owedText')}
        </Alert>
      )}
      <Card
        flush
        title={t('title')}
        description={t('lead')}
        actions={
          state && <Badge tone={isOn ? 'accent' : 'neutral'}>{t(isOn ? 'on' : 'off')}</Badge>
        }
      >
        {state && <FactorList {...state} onTask={setTask} />}
        {!state && read.error && <LoadFailure title={t('notLoaded')} read={read} />}
        {!state && !read.error && <Skeleton className="m-4 h-22" />}
      </Card>
      {task && <FactorDialog task={task} onClose={close} />}
    </>
  );
}
