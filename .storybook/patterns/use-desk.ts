import type { DeskControlsProps, NewSignal } from '@app/tracker-kit/react';
import type { Attempt, Signal } from '@app/tracker-kit/signals';
import { useState } from 'react';
import { NOW, signalAt } from '../../packages/tracker-kit/test/example-signals.ts';

export type DeskSignal = DeskControlsProps['signal'];

export interface Desk {
  /** In order of entry. */
  signals: DeskSignal[];
  publish: (...signals: NewSignal[]) => void;
  settle: (id: string, attempts: Attempt[], reason?: string) => void;
  withdraw: (id: string, reason: string) => void;
}

const at = new Date(NOW).toISOString();

const delivered = (signal: Signal): DeskSignal => ({
  ...signal,
  delivery: {
    telegram: [{ position: signal.position, type: 'published', status: 'sent', error: null }],
    push: { devices: 128, sent: 128 },
  },
});

const MORNING = [
  signalAt(41, -1500, 'w'),
  signalAt(42, -900, 'lw'),
  signalAt(43, -120),
  signalAt(44, 240),
].map(delivered);

/** Stands in for the server: a morning's signals, kept in memory, with the clock stopped. */
export function useDesk(): Desk {
  const [signals, setSignals] = useState(MORNING);
  const change = (id: string, changes: (signal: Signal) => Partial<Signal>): void =>
    setSignals(signals.map((one) => (one.id === id ? { ...one, ...changes(one) } : one)));
  return {
    signals: signals.toSorted((a, b) => a.entry_at.localeCompare(b.entry_at)),
    publish: (...added) =>
      setSignals([
        ...signals,
        ...added.map(({ entry_at = at, note = null, ...terms }, index) =>
          delivered(signalAt(41 + signals.length + index, 0, '', { ...terms, entry_at, note })),
        ),
      ]),
    settle: (id, attempts, reason) =>
      change(id, ({ results }) => ({
        attempts,
        results: [...results, { attempts, reason: reason ?? null, at }],
      })),
    withdraw: (id, reason) => change(id, () => ({ withdrawal: { reason, at } })),
  };
}
