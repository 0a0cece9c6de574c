import { addDays, entriesOf, FIRST_ACCOUNT_ID, localDate } from '@app/tracker-kit';
import {
  attemptsEnd,
  type Attempt,
  type SignalEvent,
  type SignalTerms,
} from '@app/tracker-kit/signals';
import { appendEvents } from '../src/capabilities/signals/chain.ts';
import { setRecordPage } from '../src/capabilities/signals/settings.ts';
import { keysOf, readDay, saveDay } from '../src/capabilities/tracker/days.ts';
import { storeFigures } from '../src/capabilities/tracker/review/store-figures.ts';
import type { DayKey } from '../src/capabilities/tracker/tables.ts';
import type { Database } from '../src/platform/database/tables.ts';
import { HOUR, isoTime, MINUTE, SECOND } from '../src/platform/runtime/time.ts';
import { seededRandom } from './seed-days.ts';

const DAYS = 35;
const GALES = 2;
/** As far apart as the example member's marks are. */
const EXPIRY_SECONDS = 180;
const FOLLOWED_A_DAY = 4;
const OTHER_HOURS = [9, 10, 17, 19];
export const EXAMPLE_ASSETS = ['EUR/USD', 'GBP/JPY', 'AUD/CAD', 'USD/BRL'];

interface Example extends SignalTerms {
  id: string;
  attempts: Attempt[];
}

/** Plays on from the attempts that are known. The odds are poor, so that the example sells no profit. */
export function inventAttempts(
  random: () => number,
  gales: number,
  known: Attempt[] = [],
): Attempt[] {
  const attempts = [...known];
  while (attempts.length <= gales && (attempts.at(-1) ?? 'loss') === 'loss') {
    const draw = random();
    attempts.push(draw < 0.03 ? 'tie' : draw < 0.42 ? 'win' : 'loss');
  }
  return attempts;
}

/** Makes signals of a day's first sessions, and ties the member's marks to them. */
async function followedOn(db: Database, key: DayKey, random: () => number): Promise<Example[]> {
  const day = await readDay(db, key);
  if (!day) return [];
  const entries = entriesOf(day).filter(({ outcome, step }) => outcome && step <= GALES + 1);
  const examples: Example[] = [];
  for (let session = 1; session <= FOLLOWED_A_DAY; session += 1) {
    const trades = entries.filter((entry) => entry.session === session);
    const { at, asset, direction } = trades[0]?.mark ?? {};
    if (!at || !asset || !direction) continue;
    const id = `example-${key.date}-${session}`;
    const known = trades.map(({ outcome }): Attempt => (outcome === 'won' ? 'win' : 'loss'));
    examples.push({
      id,
      asset: asset.replace(' OTC', ''),
      otc: asset.endsWith(' OTC'),
      direction,
      entry_at: isoTime(Date.parse(at) - EXPIRY_SECONDS * SECOND),
      expiry_seconds: EXPIRY_SECONDS,
      gales: GALES,
      payout: day.broker_percent,
      attempts: inventAttempts(random, GALES, known),
    });
    for (const { mark } of trades) if (mark.direction === direction) mark.signal_id = id;
  }
  await storeFigures(db, key, await saveDay(db, key, day));
  return examples;
}

function skippedOn(date: string, random: () => number): Example[] {
  return OTHER_HOURS.map((hour) => {
    const gales = Math.floor(random() * (GALES + 1));
    return {
      id: `example-${date}-at-${hour}`,
      asset: EXAMPLE_ASSETS[Math.floor(random() * EXAMPLE_ASSETS.length)] ?? '',
      otc: random() < 0.7,
      direction: random() < 0.5 ? 'up' : 'down',
      entry_at: isoTime(Date.parse(date) + hour * HOUR + Math.floor(random() * 12) * 5 * MINUTE),
      expiry_seconds: random() < 0.5 ? 60 : 300,
      gales,
      payout: `${80 + Math.floor(random() * 8)}.00`,
      attempts: inventAttempts(random, gales),
    };
  });
}

/** `left` counts to the last example. Among the latest, one is withdrawn, one corrected and one left open. */
function eventsOf({ attempts, ...terms }: Example, number: number, left: number): SignalEvent[] {
  const { id, gales } = terms;
  const after = (count: number, wait: number): string => isoTime(attemptsEnd(terms, count) + wait);
  const at = after(0, -2 * MINUTE);
  const published: SignalEvent = { type: 'published', at, number, is_example: true, ...terms };
  const result = { type: 'result', id, attempts, reason: null } as const;
  if (left === 0) return [published];
  if (left === 1) {
    const reason = 'Example: news is due at the entry time.';
    return [published, { type: 'withdrawn', id, at: after(0, -MINUTE), reason }];
  }
  if (left !== 6) return [published, { ...result, at: after(attempts.length, 20 * SECOND) }];
  const reason = 'Example: the wrong button was pressed.';
  return [
    published,
    { ...result, attempts: [attempts[0] === 'win' ? 'tie' : 'win'], at: after(1, 20 * SECOND) },
    { ...result, reason, at: after(gales + 1, MINUTE) },
  ];
}

/** Five weeks of invented signals up to yesterday, of which this member followed some. */
export async function seedSignals(db: Database, user_id: string, now: number): Promise<void> {
  const random = seededRandom(20_260_113);
  const today = localDate(new Date(now));
  const span = { from: addDays(today, -DAYS), to: addDays(today, -1) };
  const invented: Example[] = [];
  for (const key of await keysOf(db, { user_id, account_id: FIRST_ACCOUNT_ID }, span)) {
    invented.push(...(await followedOn(db, key, random)), ...skippedOn(key.date, random));
  }
  const examples = invented
    .filter((example) => attemptsEnd(example, example.gales + 1) + MINUTE < now)
    .sort((a, b) => a.entry_at.localeCompare(b.entry_at));
  const events = examples
    .flatMap((example, index) => eventsOf(example, index + 1, examples.length - 1 - index))
    .sort((a, b) => a.at.localeCompare(b.at));
  await appendEvents(db, events);
  await setRecordPage(db, true);
}
