import { EMPTY_HEAD, foldLink, hashedText, type ChainHead, type ChainLink } from './events.ts';
import { SIGNAL_LIMITS, type Signal } from './signal.ts';
import { isCounted, Tallies, type SignalRecord } from './totals.ts';

/**
 * - `missing`: the link at this position is not there.
 * - `unlinked`: it does not follow the one before.
 * - `altered`: its body is not the one that was hashed.
 * - `withheld`: it is still secret, long after any signal of its time must have ended.
 * - `cut`: the chain ends before the saved head.
 * - `rewritten`: it has another hash there.
 * - `figures`: the chain is whole, and the record says something else.
 */
export interface ChainFault {
  code: 'missing' | 'unlinked' | 'altered' | 'withheld' | 'cut' | 'rewritten' | 'figures';
  position: number;
}

export interface ChainCheck {
  /** Null when all is well. */
  fault: ChainFault | null;
  /** The last good link. Save it, to hold the site to it later. */
  head: ChainHead;
  /** Links whose place was checked, but whose body is not revealed yet. */
  secret: number;
}

export interface ChainSource {
  /** The next links after a position, or none at the end. Throw from it to stop the check. */
  readLinks: (after: number) => Promise<readonly ChainLink[]>;
  /** A record that was read before the check began. Its figures and signals must be the chain's. */
  record?: SignalRecord | undefined;
  savedHead?: ChainHead | undefined;
  /** Told how many links have been checked, after each page. */
  onProgress?: ((checked: number) => void) | undefined;
}

/** The furthest that a signal is scheduled, and a day for its gales. */
const LONGEST_SECRET = (SIGNAL_LIMITS.max_days_ahead + 1) * 86_400_000;
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const encoder = new TextEncoder();

async function hashOf({ prev_hash, body, hash }: ChainLink): Promise<string> {
  if (body === null) return hash;
  const digest = await crypto.subtle.digest('SHA-256', encoder.encode(hashedText(prev_hash, body)));
  let hex = '';
  for (const byte of new Uint8Array(digest)) hex += HEX[byte];
  return hex;
}

/** Whether `shown` has all that `expected` has. A newer server may say more. */
function agrees(expected: unknown, shown: unknown): boolean {
  if (typeof expected !== 'object' || !expected || !shown) return expected === shown;
  if (Array.isArray(expected) && expected.length !== (shown as unknown[]).length) return false;
  return Object.entries(expected).every(([field, value]) =>
    agrees(value, (shown as Record<string, unknown>)[field]),
  );
}

/** The signals that the links up to a record's head tell of, to hold that record to. */
class Retelling {
  private readonly signals = new Map<string, Signal>();
  private readonly tallies = new Tallies();
  private readonly record: SignalRecord;
  private readonly now: number;

  constructor(record: SignalRecord) {
    this.record = record;
    this.now = Date.parse(record.now);
  }

  /** Sums as it goes, so that a page is never held up by one long pass at the end. */
  take(link: ChainLink, id: string): void {
    if (link.position > this.record.head.position) return;
    const before = this.signals.get(id);
    foldLink(this.signals, link);
    const after = this.signals.get(id);
    if (before && isCounted(before, this.now)) this.tallies.add(before, -1);
    if (after && isCounted(after, this.now)) this.tallies.add(after);
  }

  isTrue(secret: number): boolean {
    const summary = this.tallies.summary();
    // The record counts a withdrawal while its two links are still secret.
    const unseen = this.record.totals.withdrawn - summary.totals.withdrawn;
    if (unseen >= 0 && 2 * unseen <= secret) summary.totals.withdrawn += unseen;
    return (
      agrees(summary, this.record) &&
      this.record.signals.every((shown) => agrees(this.signals.get(shown.id), shown))
    );
  }
}

function stampOf(body: string): { id: string; time: number } {
  try {
    const { id, at } = JSON.parse(body) as { id: string; at: string };
    return { id, time: Date.parse(at) };
  } catch {
    return { id: '', time: Number.NaN };
  }
}

/** Checks a site's chain from its first link, with Web Crypto. It stops at the first fault. */
export async function checkChain(source: ChainSource): Promise<ChainCheck> {
  const { readLinks, record, savedHead, onProgress } = source;
  const retelling = record && new Retelling(record);
  let head = EMPTY_HEAD;
  let secret = 0;
  /** The first secret link, and a time by which it had been written. */
  let oldest: { position: number; time?: number } | undefined;
  const end = (code?: ChainFault['code'], position = head.position + 1): ChainCheck => ({
    fault: code ? { code, position } : null,
    head,
    secret,
  });

  for (let links = await readLinks(0); links.length > 0; links = await readLinks(head.position)) {
    const hashes = await Promise.all(links.map(hashOf));
    for (const [index, link] of links.entries()) {
      const { position, hash, body } = link;
      if (position !== head.position + 1) return end('missing');
      if (link.prev_hash !== head.hash) return end('unlinked');
      if (hash !== hashes[index]) return end('altered');
      if (position === savedHead?.position && hash !== savedHead.hash) return end('rewritten');
      if (position === record?.head.position && hash !== record.head.hash) return end('figures');
      if (body === null) {
        secret += 1;
        oldest ??= { position };
      } else {
        const { id, time } = stampOf(body);
        if (oldest && time - (oldest.time ??= time) > LONGEST_SECRET) {
          return end('withheld', oldest.position);
        }
        retelling?.take(link, id);
      }
      head = { position, hash };
    }
    onProgress?.(head.position);
  }

  if (savedHead && savedHead.position > head.position) return end('cut');
  if (record && record.head.position > head.position) return end('missing');
  return retelling?.isTrue(secret) === false ? end('figures', head.position) : end();
}
