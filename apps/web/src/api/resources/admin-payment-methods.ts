import { api, type Body } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

const PATH = '/admin/payment-methods';

type Saved = Promise<{ message: string }>;

export interface MethodList {
  read: Read<typeof PATH>;
  save: (details: Body<'post', typeof PATH>, id?: string) => Saved;
  reorder: (ids: string[]) => Saved;
  remove: (id: string) => Saved;
}

export function useMethodList(): MethodList {
  const read = useRead(PATH, FRESH);
  // After a failure too: the reply may have been lost, or someone else has changed the list.
  const thenRead = (write: Saved): Saved => write.finally(() => read.mutate());
  return {
    read,
    save: (details, id) =>
      thenRead(
        id ? api.put(PATH, { body: { ...details, id } }) : api.post(PATH, { body: details }),
      ),
    reorder: (ids) => thenRead(api.put('/admin/payment-methods/order', { body: { ids } })),
    remove: (id) => thenRead(api.delete(PATH, { body: { id } })),
  };
}
