import type { ChainProgress } from '@app/tracker-kit/react';
import { checkChain, type ChainHead, type SignalRecord } from '@app/tracker-kit/signals';
import { useEffect, useState } from 'react';
import { fetchChain } from '../../api/resources/signal-record.ts';
import { store, storedJson } from '../../session/stored.ts';

/** Checks the chain behind the page, and holds the site to the head that this browser saw last. */
export function useChainCheck(record: SignalRecord): [ChainProgress, again: () => void] {
  const [round, setRound] = useState(0);
  const [latest, setLatest] = useState<{
    record: SignalRecord;
    round: number;
    progress: ChainProgress;
  }>();
  const total = record.head.position;

  useEffect(() => {
    if (!isSecureContext) return undefined;
    const left = new AbortController();
    const report = (progress: ChainProgress): void => {
      if (!left.signal.aborted) setLatest({ record, round, progress });
    };
    const savedHead = storedJson<ChainHead>('chainHead') ?? undefined;
    checkChain({
      record,
      savedHead,
      readLinks(after) {
        left.signal.throwIfAborted();
        return fetchChain(after);
      },
      onProgress: (checked) => report({ state: 'checking', checked, total: record.head.position }),
    }).then(
      (check) => {
        if (!check.fault) store('chainHead', JSON.stringify(check.head));
        report({ state: 'done', check, since: savedHead?.position ?? 0 });
      },
      () => report({ state: 'unreached' }),
    );
    return () => left.abort();
  }, [record, round]);

  const again = (): void => setRound(round + 1);
  if (!isSecureContext) return [{ state: 'insecure' }, again];
  const isCurrent = latest?.record === record && latest.round === round;
  return [isCurrent ? latest.progress : { state: 'checking', checked: 0, total }, again];
}
