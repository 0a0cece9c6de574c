import { addDays, type DateRange } from '@app/tracker-kit';
import type { ChainLink, Signal, SignalRecord } from '@app/tracker-kit/signals';
import { api } from '../client.ts';
import { usePublicRead, type Read } from '../use-api.ts';

/** The record's figures, with one page of its signals. A null page waits. */
export function useSignalRecord(page: number | null): Read<'/signals/record'> {
  return usePublicRead(page === null ? null : '/signals/record', {
    query: { page_number: page ?? 1, per_page: 20 },
    keepPreviousData: true,
    revalidateOnReconnect: false,
  });
}

export async function fetchChain(after: number): Promise<ChainLink[]> {
  return (await api.get('/signals/chain', { query: { after }, token: null })).data;
}

/** Every finished signal of a span of this device's days, oldest first. */
export async function fetchFinishedSignals(
  range: DateRange,
): Promise<Pick<SignalRecord, 'signals' | 'has_examples'>> {
  const startOf = (date: string): string => new Date(`${date}T00:00`).toISOString();
  const span = { from: startOf(range.from), to: startOf(addDays(range.to, 1)) };
  // By id, since a signal that ends between two pages moves the later ones along.
  const signals = new Map<string, Signal>();
  for (let page_number = 1; ; page_number += 1) {
    const query = { ...span, page_number, per_page: 1000, order: 'oldest' } as const;
    const { data } = await api.get('/signals/record', { query, token: null });
    for (const signal of data.signals) signals.set(signal.id, signal);
    if (page_number < data.total_pages) continue;
    const all = [...signals.values()];
    return { signals: all, has_examples: all.some(({ is_example }) => is_example) };
  }
}
