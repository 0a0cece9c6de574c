import type { Block, Setting } from './group-lines.ts';
import { TALK, type Line } from './read-line.ts';
import type { Duration } from './read-terms.ts';
import { writeTime } from './read-times.ts';
import { PLACE_ZONE, UNCLEAR_ZONE } from './read-zones.ts';
import type { PastedPart, ReadSignal, UnreadCode } from './shapes.ts';

const DAY = 86_400;
const [SHORTEST, LONGEST, MOST_GALES] = [5, 4 * 3600, 3];

/** A field's value, or why it has none. */
type Reading<Value> = { value: Value; code?: never } | { value?: never; code: UnreadCode };

function theOne<Value>(
  values: readonly Value[],
  none: UnreadCode,
  several: UnreadCode,
): Reading<Value> {
  const [value, other] = new Set(values);
  if (value === undefined) return { code: none };
  return other === undefined ? { value } : { code: several };
}

/** The lines that speak for a setting: the nearest that do, since a row overrides its heading. */
function speaking(block: Block, setting: Setting): Line[] {
  const [lead, own, heading] = [block.lead, block.own[setting], block.heading[setting]];
  const isRow = lead.times.length > 0;
  if (!isRow) {
    const stated = [...(lead[setting].length > 0 ? [lead] : []), ...own];
    return stated.length > 0 ? stated : heading;
  }
  return lead[setting].length > 0 ? [lead] : [...heading, ...own];
}

function directionOf({ lines }: Block): Reading<ReadSignal['direction']> {
  const worded = lines.filter(({ said }) => said.length > 0);
  const given = (worded.length > 0 ? worded : lines).flatMap(({ said, shown }) => [
    ...said,
    ...shown,
  ]);
  return theOne(given, 'no_direction', 'two_directions');
}

function entryOf({ lines }: Block): Reading<number> {
  const times = lines.flatMap((line) => line.times);
  if (times.some(({ seconds }) => Number.isNaN(seconds))) return { code: 'bad_time' };
  const role = times.some((time) => time.role === 'entry') ? 'entry' : 'bare';
  const entries = times.filter((time) => time.role === role).map(({ seconds }) => seconds);
  return theOne(entries, 'no_time', 'two_times');
}

function expiryOf(block: Block, entry: number | undefined): Reading<number> {
  const since = (seconds: number): number => (seconds - (entry ?? NaN) + DAY) % DAY;
  const ofKind = (lines: Line[], kind: Duration['kind']): number[] =>
    lines.flatMap(({ durations }) =>
      durations.filter((one) => one.kind === kind).map((one) => one.seconds),
    );
  const near = speaking(block, 'durations');
  const all = [block.lead, ...block.own.durations, ...block.heading.durations];
  const timed = entry === undefined ? [] : block.lines;
  const rungs = timed.flatMap((line) => line.rungs);
  const ends = timed.flatMap(({ times }) => times.filter(({ role }) => role === 'end'));
  const byEnds = [
    ...ends.map(({ seconds }) => since(seconds)),
    ...rungs.flatMap(({ seconds, isEnd }, index) => (isEnd ? since(seconds) / (index + 2) : [])),
  ];

  // A named expiry beats a timeframe beside it. One from further off must agree with a bare `M5`.
  const named = ofKind(near, 'expiry');
  const stated = named.length > 0 ? named : [...ofKind(near, 'plain'), ...ofKind(all, 'expiry')];
  const given =
    stated.length > 0 ? [...stated, ...ends.map(({ seconds }) => since(seconds))] : byEnds;
  const read = theOne(
    given.length > 0 ? given : ofKind(near, 'chart'),
    'no_expiry',
    'two_expiries',
  );
  const { value } = read;
  if (value === undefined) return read;
  if (!Number.isInteger(value) || value < SHORTEST || value > LONGEST)
    return { code: 'bad_expiry' };

  // A ladder lists either when each gale starts or when each ends.
  const fits = (lag: number): boolean =>
    rungs.every(({ seconds }, index) => since(seconds) === (index + lag) * value);
  return fits(1) || fits(2) ? read : { code: 'two_expiries' };
}

function galesOf(block: Block): Reading<number | null> {
  const lines = speaking(block, 'gales');
  const fields = lines.filter(({ strangers }) => strangers < TALK);
  const stated = (fields.length > 0 ? fields : lines).flatMap(({ gales }) => gales);
  const rungs = block.lines.flatMap((line) => line.rungs).length;
  if (stated.length + rungs === 0) return { value: null };
  const read = theOne(rungs > 0 ? [...stated, rungs] : stated, 'bad_gales', 'two_gale_counts');
  return (read.value ?? 0) > MOST_GALES ? { code: 'bad_gales' } : read;
}

function zoneOf(block: Block): Reading<string | null> {
  const zones = speaking(block, 'zones').flatMap((line) => line.zones);
  if (zones.length === 0) return { value: null };
  return zones.includes(UNCLEAR_ZONE)
    ? { code: 'unclear_zone' }
    : theOne(
        zones.filter((zone) => zone !== PLACE_ZONE),
        'unclear_zone',
        'unclear_zone',
      );
}

/** The lines that show the operator which signal is meant, in the order of the paste. */
function textOf({ lead, lines, after, own }: Block): string {
  const isCard = lead.times.length === 0;
  const used = new Set([...lines, ...(isCard ? Object.values(own).flat() : [])]);
  const above = lines.filter((line) => line !== lead && !after.includes(line));
  return [...above, lead, ...after.filter((line) => used.has(line))]
    .map(({ text }) => text)
    .join('\n');
}

/** Reads one signal's lines. `otc` is whether a heading or a footer marks it so. */
export function readBlock(block: Block, otc: boolean): PastedPart {
  const { lead, after } = block;
  const asset = theOne(lead.assets, 'no_asset', 'two_assets');
  const entry = entryOf(block);
  const [direction, expiry] = [directionOf(block), expiryOf(block, entry.value)];
  const [gales, zone] = [galesOf(block), zoneOf(block)];
  const isUnclear =
    lead.strangers >= TALK ||
    lead.isQuestion ||
    lead.isCalledOff ||
    after.some((line) => line.isCalledOff && !line.afterBlank);
  const faults = [asset, direction, entry, expiry, gales, zone].map(({ code }) => code);
  const fields = {
    asset: asset.value,
    otc:
      otc ||
      lead.otc === true ||
      (lead.times.length === 0 &&
        after.some((line) => line.otc && line.strangers === 0 && !line.afterBlank)),
    direction: direction.value,
    entry_time: entry.value === undefined ? undefined : writeTime(entry.value),
    utc_offset: zone.value,
    expiry_seconds: expiry.value,
    gales: gales.value,
  };
  return {
    text: textOf(block),
    code: isUnclear ? 'unclear_wording' : (faults.find(Boolean) ?? null),
    fields: Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
    payout: speaking(block, 'payouts')[0]?.payouts[0] ?? null,
    date: speaking(block, 'dates')[0]?.dates[0] ?? null,
  };
}
