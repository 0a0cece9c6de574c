import { addDays, isDate } from '../dates.ts';
import type { Direction } from '../day.ts';
import type { PastedPart, UnreadCode } from './reader/shapes.ts';
import { assetName, SIGNAL_LIMITS, type SignalTerms } from './record/signal.ts';
import { clockIn, instantsAt } from './zoned-time.ts';

/** What the desk fills in where a message is silent. */
export interface DeskDefaults {
  /** An IANA name, or an offset such as `-03:00`. */
  zone: string;
  gales: number;
  expiry_seconds: number;
  payout: string;
}

/** A pasted signal on its way to being published. What is in doubt is empty. */
export interface SignalDraft {
  text: string;
  /** Why it was not read. Null once the operator has mended it. */
  code: UnreadCode | 'unclear_date' | null;
  asset: string;
  otc: boolean;
  direction: Direction | null;
  /** On the clocks of `zone`. */
  date: string;
  time: string;
  zone: string;
  expiry_seconds: number | null;
  gales: number | null;
  payout: string;
}

export type DraftFault =
  NonNullable<SignalDraft['code']> | 'passed' | 'too_far' | 'clock_change' | 'duplicate';

export type DraftCheck =
  | { terms: SignalTerms; fault: null }
  /** It has `terms` when the signal is whole, and still cannot be published. */
  | { terms: SignalTerms | null; fault: DraftFault };

const two = (part: number): string => String(part).padStart(2, '0');
const daysApart = (a: string, b: string): number =>
  Math.abs(Date.parse(a) - Date.parse(b)) / 86_400_000;

/** The day that a message means, or null when `04/03` could as well be March as April. */
function dateOf(written: PastedPart['date'], today: string): string | null {
  if (written === null) return today;
  if (written === 'tomorrow') return addDays(today, 1);
  if (typeof written !== 'string' && 'weekday' in written) {
    return addDays(today, (written.weekday - new Date(today).getUTCDay() + 7) % 7);
  }
  const thisYear = Number(today.slice(0, 4));
  const inYear = (monthDay: string, year: number | null): string[] =>
    (year ? [year] : [thisYear - 1, thisYear, thisYear + 1])
      .map((each) => `${each}-${monthDay}`)
      .filter(isDate)
      .toSorted((a, b) => daysApart(a, today) - daysApart(b, today))
      .slice(0, 1);
  if (typeof written === 'string') {
    return (written.length > 5 ? [written].find(isDate) : inYear(written, null)[0]) ?? null;
  }
  const [first, second] = [two(written.first), two(written.second)];
  const dates = [...new Set([`${second}-${first}`, `${first}-${second}`])].flatMap((monthDay) =>
    inYear(monthDay, written.year),
  );
  const [date, other] =
    dates.length > 1 ? dates.filter((one) => daysApart(one, today) <= 7) : dates;
  return other ? null : (date ?? null);
}

/** Fills in the desk's zone, gales and payout, and dates the entry: today, unless the message says. */
export function draftSignal(part: PastedPart, desk: DeskDefaults, now: number): SignalDraft {
  const { fields } = part;
  const zone = fields.utc_offset ?? desk.zone;
  const date = dateOf(part.date, clockIn(zone, now).date);
  return {
    text: part.text,
    code: part.code ?? (date ? null : 'unclear_date'),
    asset: fields.asset ?? '',
    otc: fields.otc ?? false,
    direction: fields.direction ?? null,
    date: date ?? '',
    time: fields.entry_time ?? '',
    zone,
    expiry_seconds: fields.expiry_seconds ?? null,
    gales: fields.gales === null ? desk.gales : (fields.gales ?? null),
    payout: part.payout ?? desk.payout,
  };
}

/** A draft as it would be published at `now`. An entry that has passed does not move to tomorrow. */
export function checkDraft(draft: SignalDraft, now: number): DraftCheck {
  const { code, otc, direction, expiry_seconds, gales, payout } = draft;
  const asset = draft.asset.trim();
  const refused = (fault: DraftFault): DraftCheck => ({ terms: null, fault });
  if (code) return refused(code);
  if (!asset) return refused('no_asset');
  if (!direction) return refused('no_direction');
  if (!draft.time) return refused('no_time');
  if (!isDate(draft.date)) return refused('unclear_date');
  if (expiry_seconds === null) return refused('no_expiry');
  if (gales === null) return refused('two_gale_counts');
  const [entry, other] = instantsAt(draft.zone, draft.date, draft.time);
  if (entry === undefined || other !== undefined) return refused('clock_change');

  const entry_at = new Date(entry).toISOString();
  const terms = { asset, otc, direction, entry_at, expiry_seconds, gales, payout };
  if (entry < now) return { terms, fault: 'passed' };
  const isFar = entry > now + SIGNAL_LIMITS.max_days_ahead * 86_400_000;
  return isFar ? { terms, fault: 'too_far' } : { terms, fault: null };
}

/** Checks a list. A signal posted twice is traded twice, so one that is known already is held back. */
export function checkDrafts(
  drafts: readonly SignalDraft[],
  published: readonly SignalTerms[],
  now: number,
): DraftCheck[] {
  const keyOf = (terms: SignalTerms): string =>
    `${assetName(terms)} ${terms.direction} ${Date.parse(terms.entry_at)} ${terms.expiry_seconds}`;
  const known = new Set(published.map(keyOf));
  return drafts.map((draft) => {
    const check = checkDraft(draft, now);
    if (!check.terms) return check;
    if (known.has(keyOf(check.terms))) return { terms: check.terms, fault: 'duplicate' };
    known.add(keyOf(check.terms));
    return check;
  });
}
