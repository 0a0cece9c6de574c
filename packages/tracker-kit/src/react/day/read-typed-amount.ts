import type { NumberCheck } from '../../check-settings.ts';
import { wordFault } from '../../fault.ts';
import { t } from '../../messages.ts';
import { amountMessage, parseAmount } from '../../parse-amount.ts';
import { MAX_STAKE, readDecimal } from '../../read-decimal.ts';

/** Reads one of a mark's amounts as it was typed. Only what a broker returned can be nothing. */
export function readTypedAmount(
  field: 'stake' | 'returned' | 'amount',
  typed: string,
): NumberCheck {
  const parsed = parseAmount(typed);
  if (!parsed.ok) return { ok: false, reason: amountMessage(t(`label.${field}`), parsed.reason) };
  const read = readDecimal(field, parsed.value, [field === 'returned' ? 0n : 1n, MAX_STAKE]);
  return typeof read === 'string'
    ? { ok: true, value: read }
    : { ok: false, reason: wordFault(read) };
}
