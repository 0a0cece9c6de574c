import { storedInTab, storeInTab } from './tab-stored.ts';

/** A plan that was chosen and abandoned must not open on some later sign-in. */
const PATIENCE_MS = 60 * 60_000;

/** Has the next sign-in or confirmed sign-up go on to this address of the app. Null forgets it. */
export function headFor(address: string | null): void {
  storeInTab('heading', address === null ? null : { address, until: Date.now() + PATIENCE_MS });
}

export function heading(): string | null {
  const kept = storedInTab<{ address: string; until: number }>('heading');
  return kept && kept.until > Date.now() ? kept.address : null;
}
