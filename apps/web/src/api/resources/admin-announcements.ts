import { api, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

const PATH = '/admin/announcements';
const WHILE_MAILING_MS = 5000;

type Answer = Promise<Reply<'get', typeof PATH>>;

export interface Announcing {
  read: Read<typeof PATH>;
  announce: (body: Body<'post', typeof PATH>) => Answer;
  withdraw: (id: string) => Answer;
}

function refreshInterval(reply: Awaited<Answer> | undefined): number {
  const isMailing = reply?.data.announcements.some(
    ({ mail }) => mail?.is_queueing || mail?.waiting,
  );
  return isMailing ? WHILE_MAILING_MS : 0;
}

export function useAnnouncing(): Announcing {
  // A new function each time, since SWR asks it again only when it changes or has just polled.
  const read = useRead(PATH, { ...FRESH, refreshInterval: (reply) => refreshInterval(reply) });
  async function show(reply: Awaited<Answer>): Answer {
    await read.mutate(reply, { revalidate: false });
    return reply;
  }
  return {
    read,
    announce: (body) => api.post(PATH, { body }).then(show),
    withdraw: (id) => api.post('/admin/announcements/withdraw', { body: { id } }).then(show),
  };
}
