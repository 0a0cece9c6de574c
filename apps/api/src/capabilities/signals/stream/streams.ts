/** The open server-sent event streams of this instance. All that they send is read from the chain. */
import type { ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import type { SignalEvent } from '@app/tracker-kit/signals';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isoTime } from '../../../platform/runtime/time.ts';
import type { Services } from '../../../platform/services.ts';
import { admitted } from '../audience.ts';
import type { SignalNews } from '../reply-schemas.ts';
import { inBatches, readHead, readSignals } from '../stored-signals.ts';

/** A client further behind than this reads the list again instead. */
const LONGEST_BACKLOG = 1000;
/** Bytes that a client has not taken. Past it the client is cut, and resumes when it can. */
const MOST_UNSENT = 2_000_000;
/** Streams served between two turns of the event loop, so that other calls get in. */
const AT_ONCE = 500;

export interface Stream {
  response: ServerResponse;
  token_hash: string;
  /** Of the last event that it was sent. */
  position: number;
}

interface Frame {
  position: number;
  text: string;
}

/** A comment, which keeps a proxy from cutting a quiet stream, and sets the client's clock. */
const clockLine = (now: number): string => `: now ${isoTime(now)}\n\n`;

async function framesAfter({ db, now }: Services, after: number): Promise<Frame[]> {
  const events = await db
    .selectFrom('signal_events')
    .select(['position', 'signal_id', 'body'])
    .where('position', '>', after)
    .orderBy('position')
    .limit(LONGEST_BACKLOG)
    .execute();
  const signals = await readSignals(
    db,
    events.map(({ signal_id }) => signal_id),
  );
  return events.map(({ position, signal_id, body }) => {
    const signal = signals.get(signal_id);
    if (!signal) return { position, text: '' };
    const { type } = JSON.parse(body) as SignalEvent;
    const news: SignalNews = { type, signal, now: isoTime(now()) };
    return { position, text: `id: ${position}\ndata: ${JSON.stringify(news)}\n\n` };
  });
}

/** Access is read again before every send, so a ban on any instance holds at once. */
async function sendTo(
  services: Services,
  streams: Stream[],
  bytesFor: (stream: Stream) => Buffer | string,
): Promise<void> {
  for (const batch of inBatches(streams, AT_ONCE)) {
    const allowed = await admitted(
      services,
      batch.map(({ token_hash }) => token_hash),
    );
    for (const stream of batch) {
      const { response, token_hash } = stream;
      if (!services.streams.has(stream)) continue;
      if (response.writableLength > MOST_UNSENT) response.destroy();
      else if (allowed.has(token_hash)) response.write(bytesFor(stream));
      else end(services, stream);
    }
    await setImmediate();
  }
}

function end({ streams }: Services, stream: Stream): void {
  streams.delete(stream);
  stream.response.end();
}

/** Brings every stream up to the chain's head. */
export async function feedStreams(services: Services, signal: AbortSignal): Promise<void> {
  while (!signal.aborted && services.streams.size > 0) {
    const streams = [...services.streams];
    const after = streams.reduce((least, { position }) => Math.min(least, position), Infinity);
    const frames = await framesAfter(services, after);
    const last = frames.at(-1)?.position;
    if (last === undefined) return;

    // Nearly all stand at one position, and so share one buffer.
    const encoded = new Map<number, Buffer>();
    const behind = streams.filter(({ position }) => position < last);
    await sendTo(services, behind, (stream) => {
      const from = stream.position;
      const missed = (): string =>
        frames.reduce((all, { position, text }) => (position > from ? all + text : all), '');
      const bytes = encoded.get(from) ?? Buffer.from(missed());
      encoded.set(from, bytes);
      stream.position = last;
      return bytes;
    });
    if (frames.length < LONGEST_BACKLOG) return;
  }
}

/** Tells each stream the time, and ends those whose access has. */
export function checkStreams(services: Services): Promise<void> {
  return sendTo(services, [...services.streams], () => clockLine(services.now()));
}

export function endStreams(services: Services): void {
  for (const stream of services.streams) end(services, stream);
}

export async function openStream(
  services: Services,
  { headers, caller }: Pick<FastifyRequest, 'headers' | 'caller'>,
  reply: FastifyReply,
  isOnce: boolean,
): Promise<void> {
  const head = (await readHead(services.db)).position;
  const lastSeen = String(headers['last-event-id'] || head);
  const behind = /^\d+$/.test(lastSeen) ? head - Number(lastSeen) : -1;
  // Ahead of the head is a client that knew this site before a restore.
  const canResume = behind >= 0 && behind <= LONGEST_BACKLOG;
  const position = canResume ? head - behind : head;
  const missed = isOnce ? await framesAfter(services, position) : [];

  // Taken from Fastify, so that nothing compresses or holds back an event.
  const { raw: response } = reply.hijack();
  for (const [name, value] of Object.entries(reply.getHeaders())) {
    if (value !== undefined) response.setHeader(name, value);
  }
  response.writeHead(200, {
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
  const reset = canResume ? '' : `event: reset\nid: ${head}\ndata: {}\n\n`;
  response.write(clockLine(services.now()) + reset + missed.map(({ text }) => text).join(''));
  if (isOnce || response.destroyed) return void response.end();

  const stream = { response, token_hash: caller.token_hash, position };
  services.streams.add(stream);
  response.once('close', () => services.streams.delete(stream));
  // Also when it was not behind: an event may have gone out while the head was read.
  void services.jobs.signalStreams.run();
}
