import type { Signal } from '@app/tracker-kit/signals';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ApiError } from '../api/api-error.ts';
import { fetchSignals, openSignalStream } from '../api/resources/signals.ts';
import type { Feed } from './listen.ts';
import { serverNow } from './server-clock.ts';
import { shareFeed } from './shared-feed.ts';

vi.mock('../api/resources/signals.ts');

const LEAD_MS = 90_000;
const serverTime = () => new Date(Date.now() + LEAD_MS).toISOString();
const signal = (position: number, id = 'one') =>
  ({ id, position, entry_at: serverTime(), ends_at: serverTime() }) as Signal;
const event = (news: Signal) =>
  `id: ${news.position}\ndata: ${JSON.stringify({ signal: news })}\n\n`;

let streams: { after: number; write: (text: string) => void; close: () => void }[];
let feed: Feed;
let leave: () => void;
const wait = (milliseconds = 10) => vi.advanceTimersByTimeAsync(milliseconds);

/** A tab whose lock is held by another, which is frozen. */
beforeEach(async () => {
  vi.useFakeTimers();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('isSecureContext', true);
  const request = (_name: string, { steal }: LockOptions, run: () => unknown) =>
    new Promise((resolve) => steal && resolve(run()));
  vi.stubGlobal('navigator', { onLine: true, locks: { request } });
  streams = [];
  vi.mocked(fetchSignals)
    .mockReset()
    .mockImplementation(async () => ({
      success: true,
      message: '',
      data: [],
      position: 4,
      now: serverTime(),
    }));
  vi.mocked(openSignalStream).mockImplementation(async (_token, after, stop) => {
    const body = new ReadableStream({
      start(controller) {
        const write = (text: string) => controller.enqueue(new TextEncoder().encode(text));
        streams.push({ after, write, close: () => controller.close() });
        stop.addEventListener('abort', () => controller.error(stop.reason));
        write(`: now ${serverTime()}\n\n`);
      },
    });
    return new Response(body);
  });
  leave = shareFeed('token', (next) => (feed = next));
  await wait(1100);
});

afterEach(() => {
  leave();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("takes the stream from a tab that does not answer, and keeps the server's time", () => {
  expect(feed).toEqual({ signals: [], connection: 'live' });
  expect(streams).toMatchObject([{ after: 4 }]);
  expect(Math.abs(serverNow() - Date.now() - LEAD_MS)).toBeLessThan(200);
});

it('resumes a stream that has gone silent from its last whole event', async () => {
  streams[0]!.write(event(signal(5)) + event(signal(6, 'two')).slice(0, 20));
  await wait(32_000);
  expect(streams[1]).toMatchObject({ after: 5 });
  streams[1]!.write(event(signal(6, 'two')));
  await wait();
  expect(feed.signals?.map(({ id }) => id)).toEqual(['two', 'one']);
  expect(fetchSignals).toHaveBeenCalledOnce();
});

it('reads the list anew when the server says that it cannot resume', async () => {
  streams[0]!.write('event: reset\ndata: {}\n\n');
  await wait(1000);
  expect(fetchSignals).toHaveBeenCalledTimes(2);
});

it('forgets the signals when the plan has ended', async () => {
  streams[0]!.write(event(signal(5)));
  vi.mocked(openSignalStream).mockResolvedValue(new Response('', { status: 402 }));
  vi.mocked(fetchSignals).mockRejectedValue(new ApiError(402));
  streams[0]!.close();
  await wait(3000);
  expect(feed).toEqual({ signals: null, connection: 'offline' });
});
