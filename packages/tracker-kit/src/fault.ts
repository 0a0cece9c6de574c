import { t } from './messages.ts';
import { formatAmount, formatBound, fromCents } from './money.ts';
import type { SettingName, StakingName } from './settings.ts';

/** A field of a mark or a change that can be refused. */
export type MarkField =
  | 'id'
  | 'at'
  | 'marking_type'
  | 'stake'
  | 'broker_percent'
  | 'returned'
  | 'amount'
  | 'asset'
  | 'direction'
  | 'signal_id'
  | 'device'
  | 'note';

export type FaultCode = Exclude<Parameters<typeof t>[0], `label.${string}` | `typed.${string}`>;

/** Why a setting or a change is refused. `wordFault` makes the sentence. */
export interface Fault {
  code: FaultCode;
  /** The field best placed to mend it. */
  field?: SettingName | StakingName | MarkField;
  /** Amounts are in hundredths. */
  values?: Record<string, bigint | number | string>;
}

function written(value: bigint | number | string): string {
  if (typeof value === 'bigint') return formatBound(fromCents(value));
  return String(value);
}

export function wordFault({ code, field, values = {} }: Fault): string {
  const shown = Object.entries(values).map(([name, value]) => [name, written(value)]);
  const label = field && t(`label.${field}`);
  const constants = { example: formatAmount('12.50'), cent: formatAmount('0.01'), thousand: 1000 };
  return t(code, { ...constants, ...Object.fromEntries(shown), label });
}
