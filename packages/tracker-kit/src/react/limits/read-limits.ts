import { checkNumber } from '../../check-settings.ts';
import { MAX_PAUSE_AFTER, type Limits } from '../../limits/limits.ts';
import { amountMessage, parseAmount } from '../../parse-amount.ts';
import { boundsOf, MONEY } from '../../read-decimal.ts';
import { toAsciiDigits } from '../../typed-digits.ts';
import { t } from './messages.ts';

/** The form's inputs as typed. An empty one is no limit, and empty minutes are the rest of the day. */
export type TypedLimits = Record<keyof Limits, string>;

interface LimitsReading {
  limits: Limits | null;
  errors: Partial<TypedLimits>;
}

export function readLimits(typed: TypedLimits): LimitsReading {
  const errors: LimitsReading['errors'] = {};
  const amount = parseAmount(typed.weekly_loss);
  if (!amount.ok && amount.reason !== 'empty') {
    errors.weekly_loss = amountMessage(t('weekly'), amount.reason);
  }
  // It may be as small or as large as a day's stop loss.
  if (amount.ok && !checkNumber('stop_loss', amount.value).ok) {
    errors.weekly_loss = t('weekly.range', boundsOf(MONEY));
  }

  const digits = toAsciiDigits(typed.pause_after).trim();
  const count = /^\d+$/.test(digits) ? Number(digits) : 0;
  if (digits !== '' && (count < 1 || count > MAX_PAUSE_AFTER)) {
    errors.pause_after = t('after.range', { most: MAX_PAUSE_AFTER });
  }

  const limits = {
    weekly_loss: amount.ok ? amount.value : null,
    pause_after: count || null,
    pause_minutes: count && typed.pause_minutes ? Number(typed.pause_minutes) : null,
  };
  return { limits: Object.keys(errors).length === 0 ? limits : null, errors };
}
