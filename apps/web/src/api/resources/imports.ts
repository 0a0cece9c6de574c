import type { DateRange, SavedMapping } from '@app/tracker-kit';
import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';

export type ImportCall = Body<'post', '/tracker/import'>;
export type ImportOutcome = Reply<'post', '/tracker/import'>['data'];
export type HeldPage = Reply<'get', '/tracker/import/held'>['data'];

export const useImports = (account_id: string): Read<'/tracker/imports'> =>
  useRead('/tracker/imports', { query: { account_id } });

export const useMappings = (): Read<'/tracker/mappings'> => useRead('/tracker/mappings');

export async function sendTrades(token: string, body: ImportCall): Promise<ImportOutcome> {
  return (await api.post('/tracker/import', { body, token })).data;
}

export async function* heldPages(
  query: DateRange & { account_id: string; broker: string },
): AsyncGenerator<HeldPage> {
  for (let from: string | null = query.from; from;) {
    const { data }: { data: HeldPage } = await api.get('/tracker/import/held', {
      query: { ...query, from },
    });
    yield data;
    from = data.next;
  }
}

/** A long import takes several calls. */
export async function undoImport(id: string): Promise<string> {
  const { message, data } = await api.delete('/tracker/imports', { body: { id } });
  return data.days_left > 0 ? undoImport(id) : message;
}

export function saveMapping(mapping: SavedMapping): Promise<Reply<'put', '/tracker/mappings'>> {
  // Only a mapping that has read a file is saved, and so has its required columns.
  return api.put('/tracker/mappings', { body: mapping as Body<'put', '/tracker/mappings'> });
}

export function forgetMapping(broker: string): Promise<Reply<'delete', '/tracker/mappings'>> {
  return api.delete('/tracker/mappings', { body: { broker } });
}
