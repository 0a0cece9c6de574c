/** What the signal calls take. */
import { DIRECTIONS, fromCents } from '@app/tracker-kit';
import { ATTEMPTS, SIGNAL_LIMITS, type Attempt } from '@app/tracker-kit/signals';
import { z } from 'zod';
import { pageQuery } from '../../platform/http/paging.ts';
import {
  flag,
  nameOf,
  oneLine,
  oneOf,
  rawText,
  reason,
  text,
  typedAmount,
  wholeNumber,
  type Label,
} from '../../platform/input/fields.ts';
import { t } from './messages.ts';
import { isZone } from './zone.ts';

const { max_asset_length, max_gales, max_note_length, max_signals } = SIGNAL_LIMITS;
const MAX_POSITION = 2 ** 31 - 1;

/** A whole number, as a number or in digits. */
function between(label: Label, min: number, max: number): z.ZodType<number, number | string> {
  const error = (): string => t('notBetween', { label: nameOf(label), min, max });
  return z
    .union([z.number(), z.string().regex(/^\d+$/, { error })], { error })
    .transform(Number)
    .refine((count) => Number.isInteger(count) && count >= min && count <= max, { error });
}

function instant(label: Label): z.ZodType<number, string> {
  const error = (): string => t('notInstant', { label: nameOf(label) });
  return z
    .union([z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })], {
      error,
    })
    .transform((given) => Date.parse(given));
}

/** As a mark can hold it. */
const plain = (label: Label, max: number): z.ZodString =>
  oneLine(text(label, max)).regex(/^\P{Cc}*$/u, {
    error: () => t('notPlain', { label: nameOf(label) }),
  });

export const zone = (label: Label): z.ZodString =>
  text(label, 64).refine(isZone, { error: () => t('notZone', { label: nameOf(label) }) });

const id = plain('id', 64);
const gales = between(() => t('galesLabel'), 0, max_gales);
const expiry = between(
  () => t('expiryLabel'),
  SIGNAL_LIMITS.min_expiry_seconds,
  SIGNAL_LIMITS.max_expiry_seconds,
);
const payout = typedAmount(() => t('payoutLabel'))
  .refine((hundredths) => hundredths >= 1 && hundredths <= 9999, {
    error: () => t('notPayout', { least: 0.01, most: 99.99 }),
  })
  .transform((hundredths) => fromCents(BigInt(hundredths)));

export const publishRequest = z.object(
  {
    id: id.describe("The client's own, so that a repeat publishes once."),
    asset: plain(() => t('assetLabel'), max_asset_length),
    otc: flag(() => t('otcLabel')),
    direction: oneOf(() => t('directionLabel'), DIRECTIONS),
    entry_at: instant(() => t('entryLabel'))
      .nullish()
      .describe('An ISO instant. Default: now.'),
    expiry_seconds: expiry,
    gales,
    payout,
    note: rawText(() => t('noteLabel'), max_note_length)
      .trim()
      .nullish(),
  },
  { error: () => t('notSignal') },
);

const listLength = { error: () => t('listLength', { max: max_signals }), abort: true };

export const listRequest = z.object({
  signals: z.array(publishRequest, listLength).min(1, listLength).max(max_signals, listLength),
});

const notAttempts = { error: () => t('notAttempts') };
const isAttempt = (given: unknown): given is Attempt => ATTEMPTS.some((each) => each === given);

export const resultRequest = z.object({
  id,
  attempts: z
    .array(z.unknown(), notAttempts)
    .refine((all) => all.length > 0 && all.length <= max_gales + 1, notAttempts)
    .refine((all) => all.every(isAttempt), notAttempts)
    .transform((all) => all.filter(isAttempt))
    .describe('Of `win`, `loss` and `tie`, up to a win, a tie or the last gale.'),
  reason: reason.nullish().describe('Needed to correct a result.'),
});

export const withdrawRequest = z.object({ id, reason });

export const decidePostRequest = z.object({
  position: between('position', 1, MAX_POSITION),
  action: oneOf('action', ['repost', 'mark_sent']),
});

export const settingsRequest = z.object({
  zone: zone(() => t('zoneLabel')),
  gales: gales.optional(),
  expiry_seconds: expiry.optional(),
  payout: payout.optional(),
});

export const recordPageRequest = z.object({ is_on: flag('is_on') });

export const recordQuery = pageQuery.extend({
  per_page: wholeNumber('per_page', 1000).default(25),
  from: instant('from').optional().describe('Lists only signals that entered at or after it.'),
  to: instant('to').optional().describe('Lists only signals that entered before it.'),
  order: oneOf('order', ['newest', 'oldest']).default('newest'),
});

export const chainQuery = z.object({ after: between('after', 0, MAX_POSITION).default(0) });

export const streamQuery = z.object({
  once: oneOf('once', ['1']).optional().describe('Sends what was missed, and ends.'),
});

export type PublishRequest = z.output<typeof publishRequest>;
export type RecordQuery = z.output<typeof recordQuery>;
