import type { Direction } from '../../day.ts';
import type { WrittenDate } from './read-dates.ts';

/** A signal as a message gives it. What is null comes from the desk's settings. */
export interface ReadSignal {
  /** `EUR/USD` for a pair, else a name such as `MSFT`. */
  asset: string;
  otc: boolean;
  direction: Direction;
  /** `HH:MM` on the 24-hour clock of the message's zone, or `HH:MM:SS` when it gives seconds. */
  entry_time: string;
  /** Such as `-03:00`. */
  utc_offset: string | null;
  expiry_seconds: number;
  /** The re-entries allowed after the first trade. */
  gales: number | null;
}

/** Why a part of a message was not read. The first two refuse the whole paste. */
export type UnreadCode =
  | 'too_long'
  | 'too_many'
  | 'no_asset'
  | 'two_assets'
  | 'no_direction'
  | 'two_directions'
  | 'no_time'
  | 'bad_time'
  | 'two_times'
  | 'no_expiry'
  | 'bad_expiry'
  | 'two_expiries'
  | 'bad_gales'
  | 'two_gale_counts'
  | 'unclear_zone'
  | 'maybe_result'
  | 'unclear_wording';

/** A part of a message that looks like a signal, and cannot be read without a guess. */
export interface Unread {
  text: string;
  code: UnreadCode;
}

export interface SignalsReading {
  signals: ReadSignal[];
  unread: Unread[];
}

/** A part of a paste that looks like a signal, with as much of it as is certain. */
export interface PastedPart {
  text: string;
  /** Null when `fields` is a whole signal. */
  code: UnreadCode | null;
  /** A field that is missing or in doubt is left out. */
  fields: Partial<ReadSignal>;
  payout: string | null;
  /** The date that the message gives it. */
  date: WrittenDate | null;
}
