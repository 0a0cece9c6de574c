import {
  ChainCard,
  RecordBreakdown,
  RecordHeadline,
  type ChainProgress,
} from '@app/tracker-kit/react';
import {
  applyEvent,
  checkChain,
  EMPTY_HEAD,
  hashedText,
  summarizeSignals,
  type Attempt,
  type ChainLink,
  type SignalEvent,
} from '@app/tracker-kit/signals';
import { useEffect, useState, type ReactElement } from 'react';

const NOW = Date.parse('2026-05-18T18:00:00Z');
const TERMS = {
  otc: false,
  direction: 'up',
  expiry_seconds: 60,
  gales: 1,
  payout: '85.00',
} as const;
const RESULTS: Attempt[][] = [['win'], ['loss', 'win'], ['win'], ['loss', 'loss'], ['win']];

// In an app, the server keeps the events, and serves both the figures and the chain.
const EVENTS = RESULTS.map((attempts, index): [SignalEvent, SignalEvent] => {
  const [id, date] = [`signal-${index + 1}`, `2026-05-${11 + index}`];
  const [at, asset] = [`${date}T14:00:00Z`, index % 2 ? 'GBP/JPY' : 'EUR/USD'];
  return [
    { type: 'published', id, at, number: index + 1, entry_at: at, asset, ...TERMS },
    { type: 'result', id, at: `${date}T14:02:00Z`, attempts, reason: null },
  ];
});
const SIGNALS = EVENTS.flatMap(
  ([published, result]) =>
    applyEvent(applyEvent(undefined, published, EMPTY_HEAD), result, EMPTY_HEAD) ?? [],
);
const SUMMARY = summarizeSignals(SIGNALS, NOW);

async function readLinks(after: number): Promise<ChainLink[]> {
  const links: ChainLink[] = [];
  for (const event of EVENTS.flat()) {
    const [last, body] = [links.at(-1) ?? EMPTY_HEAD, JSON.stringify(event)];
    const text = new TextEncoder().encode(hashedText(last.hash, body));
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', text));
    const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
    links.push({ position: last.position + 1, prev_hash: last.hash, hash, body });
  }
  return links.slice(after);
}

async function verify(): Promise<ChainProgress> {
  if (!isSecureContext) return { state: 'insecure' };
  return { state: 'done', check: await checkChain({ readLinks }), since: 0 };
}

export default function RecordExample(): ReactElement {
  const [progress, setProgress] = useState<ChainProgress>({
    state: 'checking',
    checked: 0,
    total: EVENTS.flat().length,
  });
  useEffect(() => void verify().then(setProgress), []);
  const checkAgain = (): void => void verify().then(setProgress);

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <RecordHeadline figures={SUMMARY} />
      <RecordBreakdown summary={SUMMARY} />
      <ChainCard
        progress={progress}
        url="https://example.com"
        onRetry={checkAgain}
        onForget={checkAgain}
      />
    </div>
  );
}
