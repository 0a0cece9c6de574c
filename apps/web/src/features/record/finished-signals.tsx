import { SignalList } from '@app/tracker-kit/react';
import type { SignalRecord } from '@app/tracker-kit/signals';
import { Alert, Button } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useSignalRecord } from '../../api/resources/signal-record.ts';
import { t } from './messages.ts';

const LIST_ID = 'finished';

/** `record` holds the first page, and the others are fetched as they are asked for. */
export function FinishedSignals({ record }: { record: SignalRecord }): ReactElement {
  const [page, setPage] = useState(1);
  const read = useSignalRecord(page > 1 ? page : null);
  const { signals, total_pages: pages, now } = (page > 1 && read.data?.data) || record;

  const turn = (to: number, label: string): ReactElement => (
    <Button
      variant="secondary"
      size="sm"
      disabled={to < 1 || to > pages}
      onClick={() => {
        setPage(to);
        document.getElementById(LIST_ID)?.scrollIntoView();
      }}
    >
      {label}
    </Button>
  );
  return (
    <SignalList
      withHash
      id={LIST_ID}
      className={`scroll-mt-20 ${read.isLoading ? '[&_ul]:opacity-50' : ''}`}
      title={t('signals')}
      description={t('signalsAbout')}
      empty={t('none')}
      signals={signals}
      now={Date.parse(now)}
    >
      {read.error && (
        <Alert
          type="error"
          className="m-4"
          action={
            <Button size="sm" variant="secondary" onClick={() => void read.mutate()}>
              {t('retry')}
            </Button>
          }
        >
          {t('pageFailed', { reason: read.error.message })}
        </Alert>
      )}
      {pages > 1 && (
        <nav
          aria-label={t('pages')}
          className="flex items-center justify-between gap-2 border-t border-border px-4 py-3 text-sm sm:px-5"
        >
          {turn(page - 1, t('newer'))}
          <span translate="no">{t('page', { page, pages })}</span>
          {turn(page + 1, t('older'))}
        </nav>
      )}
    </SignalList>
  );
}
