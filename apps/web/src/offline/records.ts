import { sendChanges } from '../api/resources/days.ts';
import { storedSession } from '../session/session-store.ts';
import { newId } from './device-id.ts';
import { DeviceRecord } from './engine/device-record.ts';
import { indexedDisk } from './engine/indexed-disk.ts';
import { AFTER_PAINT_MS } from './engine/sender.ts';

const records = new Map<string, DeviceRecord>();
const tabs = new BroadcastChannel('tracker-device');
let connected: { record: DeviceRecord; token: string } | null = null;

/** One for each user, outside React, so that changes go on being sent from any page. */
export function recordOf(userId: string): DeviceRecord {
  const record =
    records.get(userId) ??
    new DeviceRecord({
      disk: indexedDisk(userId),
      newId,
      now: Date.now,
      schedule(work, milliseconds) {
        // Spread out, so that phones do not all return to a restarted server in the same second.
        const timer = setTimeout(work, milliseconds * (0.75 + Math.random() / 2));
        return () => clearTimeout(timer);
      },
      tellOtherTabs: () => void setTimeout(() => tabs.postMessage(userId), AFTER_PAINT_MS),
    });
  records.set(userId, record);
  return record;
}

/** Asks the browser not to evict the store. Firefox prompts, so it waits for a first change. */
function askToPersist(): void {
  // Missing on plain http.
  navigator.storage?.persist?.().catch(() => undefined);
}

/** A record sends only with a token that the server has said is its user's. */
function followSession(): void {
  const session = storedSession();
  if (session?.token === connected?.token) return;
  connected?.record.connect(null);
  connected = session && { record: recordOf(session.user.id), token: session.token };
  if (!session || !connected) return;
  const { record } = connected;
  record.connect((changes) => sendChanges(session.token, changes));
  const stop = record.shelf.subscribe(() => {
    if (record.shelf.queue.length === 0) return;
    stop();
    askToPersist();
  });
}

const resume = (): void => void connected?.record.sender.send();

followSession();
window.addEventListener('storage', ({ key }) => {
  followSession();
  // The user has changed, perhaps by renewing the plan that held the changes up.
  if (key === 'user') resume();
});
window.addEventListener('online', resume);
window.addEventListener('focus', resume);
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) void connected?.record.catchUp().then(resume);
});
tabs.addEventListener('message', ({ data }) => void records.get(data)?.catchUp());
window.addEventListener('beforeunload', (event) => {
  const wouldBeLost = ({ shelf }: DeviceRecord): boolean =>
    shelf.problem !== null && shelf.queue.length > 0;
  if ([...records.values()].some(wouldBeLost)) event.preventDefault();
});
