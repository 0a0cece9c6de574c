import { listen, SILENCE_MS, type Feed } from './listen.ts';
import { serverLead, setServerLead } from './server-clock.ts';

type Message = 'hello' | { feed: Feed; lead: number };

export const NO_FEED: Feed = { signals: null, connection: 'connecting' };

/** How long a tab that has come to the front waits to hear from the one that has the stream. */
const ANSWER_MS = 1000;

/**
 * One stream for all of a browser's tabs, which share six connections. The tab that holds a lock
 * listens and tells the others. A phone freezes a tab with its lock held, so a tab in front that gets
 * no answer takes the lock from it. Returns the way to leave.
 */
export function shareFeed(token: string, onFeed: (feed: Feed) => void): () => void {
  const name = `signals ${token}`;
  const channel = new BroadcastChannel(name);
  const left = new AbortController();
  let feed = NO_FEED;
  let turn = new AbortController();
  let isLeading = false;
  let heardAt = 0;

  function tell(next: Feed): void {
    onFeed((feed = next));
    channel.postMessage({ feed, lead: serverLead() } satisfies Message);
  }

  async function lead(stop: AbortSignal): Promise<void> {
    isLeading = true;
    await listen(token, feed, stop, tell);
    isLeading = false;
  }

  function queue(steal: boolean): void {
    turn.abort();
    const own = (turn = new AbortController());
    // Plain http has no locks, so each tab there has its own stream.
    if (!isSecureContext) return void lead(own.signal);
    navigator.locks
      .request(name, steal ? { steal } : { signal: own.signal }, () =>
        own.signal.aborted ? undefined : lead(own.signal),
      )
      // Another tab took the lock.
      .catch(() => own.signal.aborted || queue(false));
  }

  function askAround(): void {
    if (isLeading || left.signal.aborted) return;
    const askedAt = Date.now();
    channel.postMessage('hello' satisfies Message);
    setTimeout(() => {
      const isWanted = !left.signal.aborted && !document.hidden;
      if (isWanted && !isLeading && heardAt < askedAt) queue(true);
    }, ANSWER_MS);
  }

  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    if (data === 'hello') return isLeading ? tell(feed) : undefined;
    if (isLeading) return undefined;
    heardAt = Date.now();
    setServerLead(data.lead);
    return onFeed((feed = data.feed));
  });
  document.addEventListener('visibilitychange', askAround, left);
  // Well inside the shortest notice that a signal gives, should the other tab freeze unseen.
  const watch = setInterval(() => document.hidden || askAround(), SILENCE_MS / 10);
  queue(false);
  askAround();

  return () => {
    left.abort();
    turn.abort();
    clearInterval(watch);
    channel.close();
  };
}
