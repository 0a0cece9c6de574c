/** How a call ended. `unconfirmed` is for no reply: it may have been carried out. */
export type DeskOutcome =
  { status: 'done' | 'unconfirmed' } | { status: 'refused'; message: string };

/** An id that lets the server recognise a repeat. `randomUUID` is missing on plain http. */
export const newSignalId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
