import { t } from './messages.ts';
import { formatAmount, fromCents } from './money.ts';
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
  if (typeof value === 'bigint') return formatAmount(fromCents(value)).replace(/\.00$/, '');
  return String(value);
}

export function wordFault({ code, field, values = {} }: Fault): string {
  const shown = Object.entries(values).map(([name, value]) => [name, written(value)]);
  const label = field && t(`label.${field}`);
  return t(code, { ...Object.fromEntries(shown), label });
}
