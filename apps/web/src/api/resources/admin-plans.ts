import type { AdminPlan } from '@app/api/contract';
import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';
import { refreshPlans } from './plans.ts';

const PATH = '/admin/plans';

export interface AdminPlans {
  read: Read<typeof PATH>;
  add: (body: Body<'post', typeof PATH>) => Promise<Reply<'post', typeof PATH>>;
  save: (body: Body<'put', typeof PATH>) => Promise<Reply<'put', typeof PATH>>;
  reorder: (plans: AdminPlan[]) => Promise<void>;
}

export function useAdminPlans(): AdminPlans {
  const read = useRead(PATH, FRESH);
  /** After a refusal too, which may mean that someone else has changed the plans. */
  async function write<Answer>(call: Promise<Answer>): Promise<Answer> {
    try {
      return await call;
    } finally {
      void refreshPlans();
      await read.mutate();
    }
  }
  return {
    read,
    add: (body) => write(api.post(PATH, { body })),
    save: (body) => write(api.put(PATH, { body })),
    async reorder(plans) {
      const body = { slugs: plans.map(({ slug }) => slug) };
      void read.mutate((shown) => shown && { ...shown, data: plans }, { revalidate: false });
      await write(api.put('/admin/plans/order', { body }));
    },
  };
}
