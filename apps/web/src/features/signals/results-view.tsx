import { addDays, type DateRange } from '@app/tracker-kit';
import { OwnSignalResult } from '@app/tracker-kit/react';
import { compareWithSignals, type MemberTrade, type OwnComparison } from '@app/tracker-kit/signals';
import { Alert, Card, CardSkeletons } from '@app/ui';
import { useState, type ReactElement } from 'react';
import useSWR from 'swr';
import { LoadFailure } from '../../api/load-failure.tsx';
import { fetchFinishedSignals } from '../../api/resources/signal-record.ts';
import { fetchOwnTrades } from '../../api/resources/signals.ts';
import { newId } from '../../offline/device-id.ts';
import { useAccount } from '../../offline/use-account.ts';
import { useWhenSent } from '../../offline/use-sending.ts';
import { useToken } from '../../session/session-store.ts';
import { serverNow } from '../../signals/server-clock.ts';
import { t } from './messages.ts';
import { SpanPicker, useSpan } from './span-picker.tsx';

interface Results {
  comparison: OwnComparison;
  now: number;
  hasExamples: boolean;
  /** False when a change that waits on this device could not be sent first. */
  isWhole: boolean;
}

/** The server gives a year at a time. */
async function fetchTrades(
  token: string,
  account_id: string,
  span: DateRange,
): Promise<MemberTrade[]> {
  let trades: MemberTrade[] = [];
  for (let from = span.from; from <= span.to; from = addDays(from, 366)) {
    const [to = span.to] = [addDays(from, 365), span.to].toSorted();
    trades = trades.concat(await fetchOwnTrades({ account_id, from, to }, token));
  }
  return trades;
}

export function ResultsView(): ReactElement {
  const token = useToken();
  const account = useAccount();
  const [span] = useSpan();
  const whenSent = useWhenSent();
  // An earlier visit's figures may leave out the latest losses.
  const [visit] = useState(newId);

  async function load(own: string): Promise<Results> {
    const isWhole = await whenSent().then(
      () => true,
      () => false,
    );
    const [record, trades] = await Promise.all([
      fetchFinishedSignals(span),
      fetchTrades(own, account.id, span),
    ]);
    const comparison = compareWithSignals(record.signals, trades);
    return { comparison, now: serverNow(), hasExamples: record.has_examples, isWhole };
  }
  const read = useSWR(token ? ['own signals', token, visit, account.id, span] : null, ([, own]) =>
    load(own),
  );
  const results = read.error ? undefined : read.data;

  return (
    <>
      <SpanPicker />
      {read.error && (
        <Card>
          <LoadFailure title={t('periodFailed')} read={read} className="min-h-72" />
        </Card>
      )}
      {!read.error && !results && <CardSkeletons count={2} />}
      {results?.isWhole === false && <Alert type="warning">{t('waiting')}</Alert>}
      {results?.hasExamples && <Alert>{t('examples')}</Alert>}
      {results && <OwnSignalResult comparison={results.comparison} now={results.now} />}
    </>
  );
}
