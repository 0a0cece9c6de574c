import { useSyncExternalStore } from 'react';

/** How far the server's clock is ahead of this device's, in milliseconds. */
let lead = 0;
const changes = new EventTarget();

export const serverLead = (): number => lead;
export const serverNow = (): number => Date.now() + lead;

export function setServerLead(milliseconds: number): void {
  if (milliseconds === lead) return;
  lead = milliseconds;
  changes.dispatchEvent(new Event('change'));
}

/**
 * Makes a call whose reply has the server's time. That was read between the asking and the answer,
 * so a lead that fits those bounds stands, and a slow reply cannot make a countdown jump.
 */
export async function timed<Reply>(
  call: () => Promise<Reply>,
  timeIn: (reply: Reply) => string,
): Promise<Reply> {
  const asked = Date.now();
  const reply = await call();
  const time = Date.parse(timeIn(reply));
  const [least, most] = [time - Date.now(), time - asked];
  // Most of a slow call is spent before the server sees it, so the guess stays near the answer.
  if (lead < least || lead > most) setServerLead(least + Math.min((most - least) / 2, 250));
  return reply;
}

function subscribe(onChange: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function tick(): void {
    clearTimeout(timer);
    timer = setTimeout(tick, 1000 - (serverNow() % 1000));
    onChange();
  }
  tick();
  const watch = new AbortController();
  changes.addEventListener('change', tick, watch);
  document.addEventListener('visibilitychange', tick, watch);
  return () => {
    clearTimeout(timer);
    watch.abort();
  };
}

/** The server's time. It redraws as each second begins. */
export function useServerNow(): number {
  useSyncExternalStore(subscribe, () => Math.floor(serverNow() / 1000));
  // Not the second's start, at which a signal that has just entered would still be to come.
  return serverNow();
}
