import { methodPlans, modePlans } from '@app/tracker-kit';
import { PlanComparison, readWinRate, type PlanComparisonProps } from '@app/tracker-kit/react';
import { Alert, Button } from '@app/ui';
import { useMemo, type ReactElement } from 'react';
import { t } from './messages.ts';
import { retryOdds, useOdds } from './use-odds.ts';
import { useWinRate } from './use-win-rate.ts';

export type ComparisonProps = Pick<PlanComparisonProps, 'by' | 'settings' | 'onUsePlan'>;

export function Comparison({ by, settings, onUsePlan }: ComparisonProps): ReactElement {
  const winRate = useWinRate();
  const plans = useMemo(() => (by === 'mode' ? modePlans : methodPlans)(settings), [by, settings]);
  const playable = plans.flatMap(({ checked }) => (checked.ok ? [checked.settings] : []));
  const months = useOdds('month', playable, readWinRate(winRate.winRate).value);
  const rows = plans.map((plan) => {
    const month = plan.checked.ok && months[playable.indexOf(plan.checked.settings)];
    return { ...plan, month: typeof month === 'object' ? month : null };
  });

  return (
    <>
      {months.includes('failed') && (
        <Alert
          type="error"
          className="mb-4"
          action={
            <Button variant="secondary" size="sm" onClick={retryOdds}>
              {t('retry')}
            </Button>
          }
        >
          {t('failed')}
        </Alert>
      )}
      <PlanComparison {...winRate} by={by} settings={settings} plans={rows} onUsePlan={onUsePlan} />
    </>
  );
}
