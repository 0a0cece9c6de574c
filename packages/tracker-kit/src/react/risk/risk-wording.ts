import { formatAmount } from '../../money.ts';
import { amountMessage, parseAmount } from '../../parse-amount.ts';
import { DEFAULT_WIN_PERCENT, type Risk, type RiskWarning } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { percent, trimmed } from '../figures.tsx';

/** Rounding must not turn an unlikely loss into an impossible one, or a likely one into a certain one. */
export function chance(value: string, winPercent: string): string {
  const certain = Number(winPercent) === 0 || Number(winPercent) === 100;
  if (!certain && value === '0.00') return 'under 0.01%';
  if (!certain && value === '100.00') return 'over 99.99%';
  return percent(value);
}

export function warningText(warning: RiskWarning, risk: Risk, settings: DaySettings): string {
  switch (warning) {
    case 'ladder_exceeds_balance':
      return `Your opening balance covers only ${risk.steps_covered} of the ${risk.steps.length} stakes. The whole ladder needs ${formatAmount(risk.ladder_cost)}.`;
    case 'multiplier_below_recovery':
      return `At ×${trimmed(settings.m_multiplier)}, a late win pays less than the first one, and may not cover the losses before it. This payout needs ×${trimmed(risk.recovery_multiplier)}.`;
    case 'lot_below_minimum':
      return 'The first stake is under 1.00, the least that many brokers accept.';
  }
}

export function readWinRate(typed: string): { value: string; error?: string } {
  const read = parseAmount(typed);
  if (read.ok && Number(read.value) <= 100) return { value: read.value };
  if (read.ok) return { value: DEFAULT_WIN_PERCENT, error: 'Win rate must be between 0 and 100.' };
  const error = read.reason === 'empty' ? undefined : amountMessage('Win rate', read.reason);
  return { value: DEFAULT_WIN_PERCENT, error };
}
