import { store, stored } from '../session/stored.ts';

/** An id that no other device will make. `randomUUID` is missing on plain http. */
export function newId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(parts, (part) => part.toString(36).padStart(7, '0')).join('');
}

/** Tells this browser's marks from another's. It says nothing of who uses it. */
export function deviceId(): string {
  const known = stored('device');
  if (known) return known;
  const id = newId();
  store('device', id);
  return id;
}
