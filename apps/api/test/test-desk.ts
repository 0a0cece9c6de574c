import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import type { ChainLink } from '@app/tracker-kit/signals';
import { createParser } from 'eventsource-parser';
import { onTestFinished } from 'vitest';
import type { SignalNews } from '../src/contract.ts';
import type { Client, TestServer } from './test-server.ts';

export const SIGNAL = {
  asset: 'NZD/CHF',
  otc: true,
  direction: 'down',
  expiry_seconds: 60,
  gales: 2,
  payout: '85',
};

/** The desk's calls, as this member of the staff makes them. */
export function deskOf(api: TestServer, staff: Client) {
  const inSeconds = (seconds: number) =>
    new Date(api.services.now() + seconds * 1000).toISOString();
  const send = (fields: object = {}) =>
    staff.post('/admin/signals', { id: randomUUID(), ...SIGNAL, ...fields });
  const publish = async (fields: object = {}): Promise<string> => (await send(fields)).data.id;
  const result = (id: string, attempts: readonly string[], reason?: string) =>
    staff.post('/admin/signals/result', { id, attempts, reason });
  return {
    inSeconds,
    send,
    publish,
    result,
    withdraw: (id: string, reason = 'News is due') =>
      staff.post('/admin/signals/withdraw', { id, reason }),
    /** Publishes a signal, lets its time pass, and gives this result if there is one. */
    play: async (attempts: string[] | null, fields: object = {}) => {
      const id = await publish(fields);
      api.wait(4 * 60_000);
      if (attempts) await result(id, attempts);
      return id;
    },
    delivery: async (id: string) =>
      (await staff.get('/admin/signals')).data.signals.find(
        (each: { id: string }) => each.id === id,
      ).delivery,
    record: async (query?: object) => (await api.guest.get('/signals/record', query)).data,
    chain: async (): Promise<ChainLink[]> => (await api.guest.get('/signals/chain')).data,
  };
}

/** Reads a stream over real HTTP. Closed after the test. */
export async function listenTo(url: string, token: string, headers: Record<string, string> = {}) {
  const request = get(`${url}/api/signals/stream`, {
    headers: { authorization: `Bearer ${token}`, ...headers },
  });
  const close = () => void request.destroy();
  onTestFinished(close);
  const [reply] = (await once(request, 'response')) as [IncomingMessage];
  const stream = {
    headers: reply.headers,
    events: [] as ({ id: number; name?: string } & SignalNews)[],
    comments: [] as string[],
    isOver: false,
    close,
  };
  const parser = createParser({
    onEvent: ({ id, event, data }) =>
      stream.events.push({ id: Number(id), name: event, ...JSON.parse(data) }),
    onComment: (comment) => stream.comments.push(comment),
  });
  // A server that is killed resets the connection.
  request.on('error', () => {});
  reply
    .setEncoding('utf8')
    .on('data', (text: string) => parser.feed(text))
    .on('error', () => {})
    .on('close', () => (stream.isOver = true));
  return stream;
}
