import type { LimitWarning } from '../../limits/judge-day.ts';
import type { LimitKind } from '../../limits/limits.ts';
import { formatAmount, formatMoney, signOf } from '../../money.ts';
import { t } from './messages.ts';

export interface WordedLimitWarning {
  kind: LimitKind;
  title: string;
  message: string;
}

/** Words a warning, with amounts in the account's currency and times on the device's clock. */
export function wordLimitWarning(warning: LimitWarning, currency?: string): WordedLimitWarning {
  const heading = { kind: warning.kind, title: t(`warning.${warning.kind}`) };
  if (warning.kind === 'pause') {
    const { lost_sessions: count, until } = warning;
    const message = until
      ? t('warning.until', { count, until: new Date(until) })
      : t('warning.forDay', { count });
    return { ...heading, message };
  }
  const money = (amount: string): string =>
    currency ? formatMoney(amount, currency) : formatAmount(amount);
  const [limit, room] = [money(warning.limit), money(warning.room)];
  const key = signOf(warning.room) > 0 ? 'warning.room' : 'warning.spent';
  return { ...heading, message: t(key, { limit, room }) };
}
