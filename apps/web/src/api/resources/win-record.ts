import { useKept, type Kept } from '../../offline/use-kept.ts';
import { api, type Reply } from '../client.ts';

type WinRecord = Reply<'get', '/tracker/win-rate'>['data'];

/** How many of a trading account's trades were won. The last figures are there offline too. */
export function useWinRecord(account_id: string): Kept<WinRecord> {
  return useKept(
    `win-rate ${account_id}`,
    async (token) => (await api.get('/tracker/win-rate', { query: { account_id }, token })).data,
    { afterSending: true },
  );
}
