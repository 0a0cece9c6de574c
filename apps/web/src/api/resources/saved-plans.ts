import type { SavedPlan } from '@app/tracker-kit';
import { useAccount } from '../../offline/use-account.ts';
import { useKept, type Kept } from '../../offline/use-kept.ts';
import { api } from '../client.ts';

interface SavedPlans extends Pick<Kept<unknown>, 'error' | 'reload'> {
  plans: SavedPlan[] | undefined;
  create: (plan: SavedPlan) => Promise<void>;
  rename: (id: string, name: string) => Promise<void>;
  remove: (id: string) => Promise<void>;
}

const PATH = '/tracker/plans';

/** The chosen account's saved plans. They can be read offline; changing them needs the server. */
export function useSavedPlans(): SavedPlans {
  const account_id = useAccount().id;
  const { data, set, error, reload } = useKept<SavedPlan[]>(
    `plans ${account_id}`,
    async (token) => (await api.get(PATH, { query: { account_id }, token })).data,
  );
  const keep = (reply: { data: SavedPlan[] }): Promise<void> => set(reply.data);
  return {
    plans: data,
    error,
    reload,
    create: (plan) => api.post(PATH, { body: { ...plan, account_id } }).then(keep),
    rename: (id, name) => api.put(PATH, { body: { id, name, account_id } }).then(keep),
    remove: (id) => api.delete(PATH, { body: { id, account_id } }).then(keep),
  };
}
