/** What the signal calls answer. The shapes that the kit computes with are held to its types. */
import { DIRECTIONS } from '@app/tracker-kit';
import {
  ATTEMPTS,
  type ChainLink,
  type Signal,
  type SignalEvent,
  type SignalRecord,
} from '@app/tracker-kit/signals';
import { z } from 'zod';
import { pageCounts } from '../../platform/http/paging.ts';
import { successReply } from '../../platform/http/replies.ts';
import { failureReply } from '../../platform/http/replies.ts';
import { isoMoment } from '../../platform/input/fields.ts';
import { POST_STATUSES } from './tables.ts';

const count = z.number();
const attempts = z.array(z.enum(ATTEMPTS));
const habits = { expiry_seconds: count, gales: count, payout: z.string() };
const market = { asset: z.string(), otc: z.boolean() };

export const signal = z.object({
  id: z.string(),
  number: count,
  ...market,
  direction: z.enum(DIRECTIONS),
  entry_at: isoMoment,
  ...habits,
  note: z.string().nullable(),
  is_example: z.boolean(),
  published_at: isoMoment,
  ends_at: isoMoment,
  attempts: attempts.nullable(),
  results: z.array(z.object({ attempts, reason: z.string().nullable(), at: isoMoment })),
  withdrawal: z.object({ reason: z.string(), at: isoMoment }).nullable(),
  hash: z.string(),
  position: count,
}) satisfies z.ZodType<Signal>;

const standing = {
  now: isoMoment.describe("The server's clock, for countdowns."),
  position: count.describe('Send it as Last-Event-ID to hear of everything since.'),
};

export const signalsReply = successReply(z.array(signal)).extend(standing);

const percent = z.string().nullable();
const figures = {
  totals: z.object({
    signals: count,
    withdrawn: count,
    unsettled: count,
    wins: count,
    losses: count,
    ties: count,
    wins_with_gales: count,
    flat_net: z.string(),
  }),
  rates: z.object({
    win_percent: percent,
    interval: z.object({ low_percent: z.string(), high_percent: z.string() }).nullable(),
    break_even_percent: percent,
    gale_win_percent: percent,
    gale_net: z.string(),
  }),
};
const breakdown = z.array(z.object({ key: z.string(), ...figures }));
const head = z.object({ position: count, hash: z.string() });

export const signalRecord = z.object({
  ...figures,
  by_month: breakdown,
  by_asset: breakdown,
  by_hour: breakdown,
  signals: z.array(signal),
  ...pageCounts,
  has_examples: z.boolean(),
  is_page_on: z.boolean(),
  head,
  now: isoMoment,
}) satisfies z.ZodType<SignalRecord>;

export const chainLink = head.extend({
  prev_hash: z.string(),
  body: z.string().nullable(),
}) satisfies z.ZodType<ChainLink>;

export const recordPage = z.object({ is_on: z.boolean() });

export const deskSettings = z.object({ zone: z.string().nullable(), ...habits });

const deskSignal = signal.extend({
  delivery: z.object({
    telegram: z.array(
      z.object({
        position: count,
        type: z.enum(['published', 'result', 'withdrawn']),
        status: z.enum(POST_STATUSES),
        error: z.string().nullable(),
      }),
    ),
    push: z.object({ devices: count, sent: count }).nullable(),
  }),
});

export const desk = z.object({
  ...standing,
  signals: z.array(deskSignal),
  recent_assets: z.array(z.object({ ...market, ...habits })),
  settings: deskSettings,
  is_page_on: z.boolean(),
  has_channel: z.boolean(),
});

export const listResults = z.object({
  results: z.array(
    z.object({
      id: z.string(),
      status: z.enum(['published', 'refused']),
      code: failureReply.shape.code.optional(),
      message: z.string().optional(),
    }),
  ),
});

export type Desk = z.infer<typeof desk>;
export type DeskSignal = z.infer<typeof deskSignal>;
export type DeskSettings = z.infer<typeof deskSettings>;

/** The data of an event on the stream. `signal` is as it stands now, which may be after later events. */
export interface SignalNews {
  type: SignalEvent['type'];
  signal: Signal;
  now: string;
}

/** What a push carries. A later one with the same `tag` replaces it. */
export interface SignalPush {
  title: string;
  body: string;
  tag: string;
  url: string;
}
