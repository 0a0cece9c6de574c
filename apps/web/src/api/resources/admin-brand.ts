import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';
import { useSite } from './site.ts';

type Saved = Promise<Reply<'get', '/admin/brand'>>;
export type LogoPictures = Body<'put', '/admin/brand/logo'>;

export interface AdminBrand {
  read: Read<'/admin/brand'>;
  saveAccent: (body: { accent: string }) => Saved;
  /** Null removes it. */
  saveLogo: (body: LogoPictures | null) => Saved;
}

export function useAdminBrand(): AdminBrand {
  const read = useRead('/admin/brand', FRESH);
  const shown = useSite().read;
  async function show(reply: Awaited<Saved>): Saved {
    await Promise.all([read.mutate(reply, { revalidate: false }), shown.mutate()]);
    return reply;
  }
  return {
    read,
    saveAccent: (body) => api.put('/admin/brand/accent', { body }).then(show),
    saveLogo: (body) =>
      (body ? api.put('/admin/brand/logo', { body }) : api.delete('/admin/brand/logo')).then(show),
  };
}
