import { checkNumber, type NumberCheck } from '../../check-settings.ts';
import { amountMessage, parseAmount } from '../../parse-amount.ts';
import { boundsOf, PERCENT } from '../../read-decimal.ts';
import { t } from './messages.ts';

/** Reads one trade's payout as it was typed. */
export function readPayout(typed: string): NumberCheck {
  const parsed = parseAmount(typed);
  if (!parsed.ok) return { ok: false, reason: amountMessage(t('thePayout'), parsed.reason) };
  const checked = checkNumber('broker_percent', parsed.value);
  return checked.ok ? checked : { ok: false, reason: t('payoutRange', boundsOf(PERCENT)) };
}
