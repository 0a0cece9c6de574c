import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

const PATH = '/admin/pages';

export type SavePage = (body: Body<'put', typeof PATH>) => Promise<Reply<'put', typeof PATH>>;

export function useAdminPages(): { read: Read<typeof PATH>; save: SavePage } {
  const read = useRead(PATH, FRESH);
  return {
    read,
    async save(body) {
      const reply = await api.put(PATH, { body });
      await read.mutate(reply, { revalidate: false });
      return reply;
    },
  };
}
