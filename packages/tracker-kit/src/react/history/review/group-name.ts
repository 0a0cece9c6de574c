import { PAYOUT_BAND, POOLED, UNKNOWN, type TradeFilter } from '../../../review/groups.ts';
import { t as history } from '../messages.ts';
import { t } from './messages.ts';

export type FilterName = keyof TradeFilter;

const NAMES: Record<FilterName, (key: string) => string> = {
  asset: (asset) => asset,
  hour: (hour) => t('hour', { hour: hour.padStart(2, '0') }),
  weekday: (day) => history('weekday', { day }),
  payout: (from) => t('payout', { from, to: String(Number(from) + PAYOUT_BAND - 1) }),
  step: (step) => t('step', { step }),
  method: (method) => t('method', { method }),
  conduct: (conduct) => t('conduct', { conduct }),
  outcome: (outcome) => t('outcome', { outcome }),
  direction: (direction) => t('direction', { direction }),
};

/** What a trader calls a group of trades, such as "20:00–20:59" or "Step 2". */
export function groupName(name: FilterName, key: string): string {
  if (key === POOLED) return t('pooled');
  return key === UNKNOWN ? t('unknown', { name }) : NAMES[name](key);
}
