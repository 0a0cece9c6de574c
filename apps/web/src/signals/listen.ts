import type { SignalNews } from '@app/api/contract';
import type { Signal } from '@app/tracker-kit/signals';
import { createParser } from 'eventsource-parser';
import { ApiError } from '../api/api-error.ts';
import { fetchSignals, openSignalStream } from '../api/resources/signals.ts';
import { serverNow, setServerLead, serverLead, timed } from './server-clock.ts';

export interface Feed {
  /** Null until the server has answered, and again once it turns the member away. */
  signals: readonly Signal[] | null;
  connection: 'connecting' | 'live' | 'offline';
}

/** The server writes every 20 s, so a stream that is silent for longer is dead. */
export const SILENCE_MS = 30_000;
/** A stream that lasted this long was no failure, and is opened again at once. */
const STEADY_MS = 2000;
const LONGEST_PAUSE_MS = 10_000;
/** A clock that is behind by more than any network explains was changed, or the device slept. */
const DRIFT_MS = 3000;
const MOST_FINISHED = 100;

function withNews(signals: readonly Signal[], news: Signal): readonly Signal[] {
  if (signals.some(({ id, position }) => id === news.id && position >= news.position))
    return signals;
  const now = serverNow();
  let finished = 0;
  return [news, ...signals.filter(({ id }) => id !== news.id)]
    .toSorted((a, b) => Date.parse(b.entry_at) - Date.parse(a.entry_at))
    .filter(({ ends_at }) => Date.parse(ends_at) > now || (finished += 1) <= MOST_FINISHED);
}

/** Waits, but not once the network or the page is back. */
function pause(milliseconds: number, stop: AbortSignal): Promise<void> {
  if (stop.aborted) return Promise.resolve();
  const done = new AbortController();
  return new Promise<void>((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    done.signal.addEventListener('abort', () => clearTimeout(timer));
    window.addEventListener('online', () => resolve(), done);
    document.addEventListener('visibilitychange', () => resolve(), done);
    stop.addEventListener('abort', () => resolve(), done);
  }).finally(() => done.abort());
}

/** Reads one connection until it ends. `onChunk` answers whether to go on. */
async function readStream(
  token: string,
  after: number,
  stop: AbortSignal,
  onChunk: (text: string) => boolean,
): Promise<'refused' | 'closed'> {
  const connection = new AbortController();
  const cut = (): void => connection.abort();
  let heardAt = Date.now();
  // By the clock and not by one timer, which stands still while a phone sleeps.
  const watchdog = setInterval(() => Date.now() - heardAt > SILENCE_MS && cut(), 1000);
  stop.addEventListener('abort', cut, connection);
  window.addEventListener('offline', cut, connection);
  try {
    const { ok, body } = await openSignalStream(token, after, connection.signal);
    if (!ok || !body) return 'refused';
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      heardAt = Date.now();
      if (!onChunk(read.value)) break;
    }
    return 'closed';
  } finally {
    clearInterval(watchdog);
    cut();
  }
}

/** Keeps `tell` informed, through every drop, until `stop`. */
export async function listen(
  token: string,
  known: Feed,
  stop: AbortSignal,
  tell: (feed: Feed) => void,
): Promise<void> {
  let { signals } = known;
  /** Null when the list must be read anew. */
  let position: number | null = null;
  let failures = 0;
  const report = (connection: Feed['connection']): void => {
    if (!stop.aborted) tell({ signals, connection });
  };

  function hearTime(time: string): void {
    const behind = serverNow() - Date.parse(time);
    if (behind < 0) setServerLead(serverLead() - behind);
    if (behind > DRIFT_MS) position = null;
  }
  const parser = createParser({
    onComment: (comment) => hearTime(comment.replace('now', '').trim()),
    onEvent({ event, id, data }) {
      if (event === 'reset') position = null;
      if (event || position === null) return;
      signals = withNews(signals ?? [], (JSON.parse(data) as SignalNews).signal);
      position = Number(id);
    },
  });

  while (!stop.aborted) {
    let liveSince = Infinity;
    let isTurnedAway = false;
    try {
      if (position === null) {
        const reply = await timed(
          () => fetchSignals(token),
          ({ now }) => now,
        );
        if (stop.aborted) return;
        [signals, position] = [reply.data, reply.position];
        report(failures > 1 ? 'offline' : 'connecting');
      }
      parser.reset();
      const ending = await readStream(token, position, stop, (text) => {
        liveSince = Math.min(liveSince, Date.now());
        parser.feed(text);
        report('live');
        return position !== null;
      });
      // The list's call says why, and signs the member out or brings up the plans.
      if (ending === 'refused') position = null;
    } catch (error) {
      isTurnedAway = error instanceof ApiError && [401, 402, 403].includes(error.status);
      if (isTurnedAway) signals = null;
    }
    failures = Date.now() - liveSince > STEADY_MS ? 1 : failures + 1;
    report(failures > 1 || isTurnedAway || !navigator.onLine ? 'offline' : 'connecting');
    // One who was turned away is asked for again only in case a renewal is on its way.
    const longest = isTurnedAway ? SILENCE_MS : Math.min(250 * 2 ** failures, LONGEST_PAUSE_MS);
    // At random within the pause, so that a restarted server is not met by everyone at once.
    await pause(longest * (0.5 + Math.random() / 2), stop);
  }
}
