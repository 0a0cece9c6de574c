import type { DatedLimits } from '@app/tracker-kit';
import { useAccount } from '../../offline/use-account.ts';
import { useKept, type Kept } from '../../offline/use-kept.ts';
import { api, type Query, type Reply } from '../client.ts';

interface LimitHistory extends Pick<Kept<unknown>, 'error' | 'reload'> {
  /** Oldest first, so the last ones count now. */
  history: DatedLimits[] | undefined;
  save: (limits: DatedLimits) => Promise<void>;
}

const PATH = '/tracker/limits';

/** The chosen account's limits. They can be read offline; changing them needs the server. */
export function useLimitHistory(): LimitHistory {
  const account_id = useAccount().id;
  const { data, set, error, reload } = useKept<DatedLimits[]>(
    `limits ${account_id}`,
    async (token) => (await api.get(PATH, { query: { account_id }, token })).data,
  );
  return {
    history: data,
    error,
    reload,
    save: async (limits) => set((await api.put(PATH, { body: { ...limits, account_id } })).data),
  };
}

export async function fetchLimitBreaches(
  token: string,
  query: Query<'/tracker/limit-breaches'>,
): Promise<Reply<'get', '/tracker/limit-breaches'>['data']> {
  return (await api.get('/tracker/limit-breaches', { query, token })).data;
}
