import { ChainCard, RecordBreakdown, RecordHeadline } from '@app/tracker-kit/react';
import type { SignalRecord } from '@app/tracker-kit/signals';
import { Alert, Card, CardSkeletons, SitePage } from '@app/ui';
import type { ReactElement } from 'react';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useSignalRecord } from '../../api/resources/signal-record.ts';
import { useToken } from '../../session/session-store.ts';
import { store } from '../../session/stored.ts';
import NotFoundPage from '../../site/not-found-page.tsx';
import { FinishedSignals } from './finished-signals.tsx';
import { t } from './messages.ts';
import { useChainCheck } from './use-chain-check.ts';

function Chain({ record }: { record: SignalRecord }): ReactElement {
  const [progress, again] = useChainCheck(record);
  function forget(): void {
    store('chainHead', null);
    again();
  }
  return <ChainCard progress={progress} url={location.origin} onRetry={again} onForget={forget} />;
}

export default function RecordPage(): ReactElement {
  const inShell = useToken() !== null;
  const read = useSignalRecord(1);
  const record = read.data?.data;
  if (record?.is_page_on === false) return <NotFoundPage />;
  return (
    <SitePage title={t('title')} description={t('about')} inShell={inShell}>
      <div className="flex flex-col gap-4 md:gap-5">
        {!record && !read.error && <CardSkeletons count={3} />}
        {!record && read.error && (
          <Card>
            <LoadFailure title={t('failed')} read={read} className="min-h-80" />
          </Card>
        )}
        {record && (
          <>
            {record.has_examples && <Alert>{t('examples')}</Alert>}
            <RecordHeadline figures={record} />
            <Chain record={record} />
            {record.totals.signals > 0 && <RecordBreakdown summary={record} />}
            <FinishedSignals record={record} />
          </>
        )}
      </div>
    </SitePage>
  );
}
