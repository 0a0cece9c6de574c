/** Where a guest was going. Kept for this tab, through sign-up, a reset and a reload. */
const KEY = 'heading';
/** A plan that was chosen and abandoned must not open on some later sign-in. */
const PATIENCE_MS = 60 * 60_000;

interface Heading {
  address: string;
  until: number;
}

let unstored: Heading | null = null;

/** Has the next sign-in or confirmed sign-up go on to this address of the app. Null forgets it. */
export function headFor(address: string | null): void {
  unstored = address === null ? null : { address, until: Date.now() + PATIENCE_MS };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(unstored));
  } catch {
    // With storage blocked, it lasts as long as the page.
  }
}

export function heading(): string | null {
  let kept = unstored;
  try {
    kept ??= JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    // As above.
  }
  return kept && kept.until > Date.now() ? kept.address : null;
}
