import { Alert, Chip, ChipGroup } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { fromCents, toCents } from '../../../money.ts';
import { breakEven } from '../../../risk.ts';
import type { DaySettings } from '../../../settings.ts';
import { targetAmount } from '../../../sizing.ts';
import { useMoney } from '../../currency.tsx';
import { brief, percent } from '../../figures.tsx';
import { readWinRate } from '../risk-wording.ts';
import { WinRateField, type WinRateProps } from '../win-rate-field.tsx';
import { BalanceFan } from './balance-fan.tsx';
import { nameOf } from './compared-row.ts';
import { t } from './messages.ts';
import { PlanTable, type PlanTableProps } from './plan-table.tsx';

export interface PlanComparisonProps extends WinRateProps, Omit<PlanTableProps, 'winPercent'> {
  /** The plan that `plans` were made from. */
  settings: DaySettings;
}

/**
 * Methods or modes on one balance, target and win rate, and thirty days ahead for each. Work out each
 * plan's `month` at the rate that `readWinRate(winRate)` gives.
 */
export function PlanComparison({
  settings,
  by,
  plans,
  onUsePlan,
  ...winRate
}: PlanComparisonProps): ReactElement {
  const money = useMoney();
  const { value: win } = readWinRate(winRate.winRate);
  const [chosen, setChosen] = useState<string | null>(null);
  const playable = plans.filter((plan) => plan.checked.ok);
  const shown =
    playable.find((plan) => nameOf(plan, by) === chosen) ??
    playable.find((plan) => plan.is_current) ??
    playable[0];
  const margin = Math.max(0, ...plans.map(({ month }) => Number(month?.day.margin_percent ?? 0)));

  return (
    <div data-slot="plan-comparison" className="tk:flex tk:flex-col tk:gap-4 tk:text-text">
      <div className="tk:grid tk:grid-cols-1 tk:items-start tk:gap-x-8 tk:gap-y-3 tk:md:grid-cols-[20rem_1fr]">
        <WinRateField {...winRate} payout={settings.broker_percent} />
        <Alert role="note">
          {t('truth', { breakEven: percent(breakEven(toCents(settings.broker_percent), 1n)) })}
        </Alert>
      </div>
      <p className="tk:text-sm tk:text-muted">
        {t('basis', {
          win: brief(win),
          balance: money(settings.init_balance),
          target: money(fromCents(targetAmount(settings))),
          payout: brief(settings.broker_percent),
          hasStop: settings.stop_loss ? 'yes' : 'no',
          stop: settings.stop_loss && money(settings.stop_loss),
        })}
      </p>
      <PlanTable by={by} plans={plans} winPercent={win} onUsePlan={onUsePlan} />
      <p className="tk:-mt-2 tk:text-xs tk:text-muted">
        {margin > 0 ? t('simulated', { margin: brief(margin) }) : t('independent')}
      </p>
      {shown && (
        <div className="tk:flex tk:flex-col tk:gap-3 tk:border-t tk:pt-4">
          <h3 className="tk:text-base tk:font-semibold">{t('fan.heading')}</h3>
          <ChipGroup label={t('fan.choose')}>
            {playable.map((plan) => {
              const name = nameOf(plan, by);
              return (
                <Chip key={name} pressed={plan === shown} onClick={() => setChosen(name)}>
                  {name}
                </Chip>
              );
            })}
          </ChipGroup>
          <BalanceFan month={shown.month} opening={settings.init_balance} winPercent={win} />
          <p className="tk:text-xs tk:text-muted">{t('fan.basis', { months: 10_000 })}</p>
        </div>
      )}
    </div>
  );
}
