import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

type Changed = Promise<Reply<'get', '/admin/users/detail'>>;

export interface MemberResource {
  read: Read<'/admin/users/detail'>;
  ban: (reason: string) => Changed;
  unban: (reason: string) => Changed;
  grant: (payment: Omit<Body<'post', '/admin/users/grant'>, 'email'>) => Changed;
  takeBack: (grantId: string, reason: string) => Changed;
}

/** One member's grants and payments, and the calls that change them. */
export function useMember(email: string): MemberResource {
  const read = useRead('/admin/users/detail', { query: { email }, ...FRESH });

  async function show(reply: Changed): Changed {
    try {
      await read.mutate(await reply, { revalidate: false });
    } catch {
      // A call whose reply was lost may still have been carried out.
      void read.mutate();
    }
    return reply;
  }

  return {
    read,
    ban: (reason) => show(api.post('/admin/users/ban', { body: { email, reason } })),
    unban: (reason) => show(api.post('/admin/users/unban', { body: { email, reason } })),
    grant: (payment) => show(api.post('/admin/users/grant', { body: { ...payment, email } })),
    takeBack: (grant_id, reason) =>
      show(api.post('/admin/users/take-back', { body: { email, grant_id, reason } })),
  };
}
