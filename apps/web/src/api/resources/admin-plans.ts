import { usePlans } from './plans.ts';
import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

const PATH = '/admin/plans';

export type SavePlan = (body: Body<'put', typeof PATH>) => Promise<Reply<'put', typeof PATH>>;

export function useAdminPlans(): { read: Read<typeof PATH>; save: SavePlan } {
  const read = useRead(PATH, FRESH);
  const onSale = usePlans();
  return {
    read,
    async save(body) {
      const reply = await api.put(PATH, { body });
      await read.mutate(reply, { revalidate: false });
      void onSale.mutate();
      return reply;
    },
  };
}
