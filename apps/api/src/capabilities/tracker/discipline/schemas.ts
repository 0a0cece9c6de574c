import {
  checkNumber,
  MAX_PAUSE_AFTER,
  MAX_PAUSE_MINUTES,
  MAX_PLAN_NAME_LENGTH,
  type DatedLimits,
} from '@app/tracker-kit';
import { z } from 'zod';
import { isoMoment, oneLine, text, typedCount } from '../../../platform/input/fields.ts';
import { t } from './messages.ts';

export const planId = text('id', 64);
export const planName = oneLine(text(() => t('nameLabel'), MAX_PLAN_NAME_LENGTH));

const notAmount = { error: () => t('weeklyRange', { least: 0.01, most: 1_000_000_000 }) };

/** It may be as small or as large as a day's stop loss, and is written the same way. */
const weeklyLoss = z.union([z.string(), z.number()], notAmount).transform((given, context) => {
  const read = checkNumber('stop_loss', given);
  if (read.ok) return read.value || null;
  context.addIssue({ code: 'custom', message: notAmount.error() });
  return z.NEVER;
});

/** A limit that is left out, or null, is lifted. */
export const limitFields = {
  weekly_loss: weeklyLoss.nullish(),
  pause_after: typedCount(() => t('afterLabel'), MAX_PAUSE_AFTER).nullish(),
  pause_minutes: typedCount(() => t('minutesLabel'), MAX_PAUSE_MINUTES)
    .nullish()
    .describe('Default: the rest of the day.'),
  from: z.iso
    .datetime({ offset: true, error: () => t('notInstant') })
    .nullish()
    .describe("Now, on the clock that stamps the marks. Default: the server's."),
};

export const datedLimits = z.object({
  weekly_loss: z.string().nullable(),
  pause_after: z.number().nullable(),
  pause_minutes: z.number().nullable().describe('Null is the rest of the day.'),
  from: isoMoment,
}) satisfies z.ZodType<DatedLimits>;

export const breachRow = z.object({
  date: z.string(),
  weekly_loss: z.number().describe('Trades whose loss would have passed the weekly limit.'),
  pause: z.number().describe('Trades placed in a pause.'),
});
