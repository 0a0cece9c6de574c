import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@app/ui';
import { useMemo, type ReactElement } from 'react';
import type { SettingsCheck } from '../../check-settings.ts';
import { formatAmount } from '../../money.ts';
import { modePlans } from '../../odds/compared-plans.ts';
import { monthAhead } from '../../odds/month-ahead.ts';
import { assessRisk, endsAtFirstWin } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { sizeDay } from '../../sizing.ts';
import { percent, Result } from '../figures.tsx';
import { modeName } from '../plan/mode-name.ts';
import { t } from './compare/messages.ts';
import { PlanTable } from './compare/plan-table.tsx';
import { chance } from './risk-wording.ts';

export interface ModeComparisonProps {
  /** The plan to try in each mode. Each mode brings its own percent and ladder length. */
  settings: DaySettings;
  /** The win rate to assume, from 0 to 100. */
  winPercent: string;
}

const COLUMNS = ['cost', 'day', 'week', 'share', 'expected', 'lot', 'covered', 'sessions'] as const;

function LadderCells({
  checked,
  winPercent,
}: {
  checked: SettingsCheck;
  winPercent: string;
}): ReactElement {
  if (!checked.ok) {
    return (
      <TableCell colSpan={COLUMNS.length} className="tk:whitespace-normal tk:text-muted">
        {Object.values(checked.errors).join(' ')}
      </TableCell>
    );
  }
  const { lot_size, total_sessions } = sizeDay(checked.settings);
  const risk = assessRisk(checked.settings, winPercent);
  return (
    <>
      <TableCell numeric>{formatAmount(risk.ladder_cost)}</TableCell>
      <TableCell numeric>{chance(risk.lost_ladder_percent_day, winPercent)}</TableCell>
      <TableCell numeric>{chance(risk.lost_ladder_percent_6_days, winPercent)}</TableCell>
      <TableCell numeric>{percent(risk.ladder_cost_percent)}</TableCell>
      <TableCell numeric>
        <Result bare amount={risk.expected_per_day} />
      </TableCell>
      <TableCell numeric>{formatAmount(lot_size)}</TableCell>
      <TableCell numeric>
        {t('ladder.coveredOf', { covered: risk.steps_covered, steps: risk.steps.length })}
      </TableCell>
      <TableCell numeric>{total_sessions}</TableCell>
    </>
  );
}

/** Soros and Masaniello have no ladder to lose, so their modes are compared by the odds of a day. */
function ModeOdds({ settings, winPercent }: ModeComparisonProps): ReactElement {
  const plans = useMemo(
    () =>
      modePlans(settings).map((plan) => ({
        ...plan,
        month: plan.checked.ok ? monthAhead(plan.checked.settings, winPercent) : null,
      })),
    [settings, winPercent],
  );
  return <PlanTable by="mode" plans={plans} winPercent={winPercent} />;
}

/** One plan in all five modes, side by side. */
export function ModeComparison({ settings, winPercent }: ModeComparisonProps): ReactElement {
  if (!endsAtFirstWin(settings)) return <ModeOdds settings={settings} winPercent={winPercent} />;
  return (
    <Table label={t('table', { by: 'mode' })} className="tk:rounded-md tk:border">
      <TableHeader>
        <TableRow>
          <TableHead className="tk:sticky tk:start-0 tk:bg-surface">
            {t('by', { by: 'mode' })}
          </TableHead>
          {COLUMNS.map((column) => (
            <TableHead key={column} numeric className="tk:whitespace-normal">
              {t(`ladder.${column}`)}
            </TableHead>
          ))}
        </TableRow>
      </TableHeader>
      <TableBody>
        {modePlans(settings).map(({ mode, is_current, checked }) => (
          <TableRow key={mode} current={is_current}>
            <TableHead
              scope="row"
              className="tk:sticky tk:start-0 tk:bg-raised tk:in-aria-[current]:bg-accent-soft tk:max-sm:text-xs"
            >
              {modeName(mode)}
            </TableHead>
            <LadderCells checked={checked} winPercent={winPercent} />
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
