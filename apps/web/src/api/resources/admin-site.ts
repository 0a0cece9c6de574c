import { useSite } from './site.ts';
import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

const PATH = '/admin/site';

export type SaveSite = (body: Body<'put', typeof PATH>) => Promise<Reply<'put', typeof PATH>>;

export function useAdminSite(): { read: Read<typeof PATH>; save: SaveSite } {
  const read = useRead(PATH, FRESH);
  const shown = useSite().read;
  return {
    read,
    async save(body) {
      const reply = await api.put(PATH, { body });
      await read.mutate(reply, { revalidate: false });
      void shown.mutate();
      return reply;
    },
  };
}
