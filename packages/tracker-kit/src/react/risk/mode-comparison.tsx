import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@app/ui';
import type { ReactElement } from 'react';
import { checkSettings } from '../../check-settings.ts';
import { MODE_NAMES, MODES, type ModeName } from '../../modes.ts';
import { formatAmount } from '../../money.ts';
import { assessRisk } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { sizeDay } from '../../sizing.ts';
import { percent, Result } from '../figures.tsx';
import { chance } from './risk-wording.ts';

export interface ModeComparisonProps {
  /** The plan to try in each mode. Each mode brings its own percent and ladder length. */
  settings: DaySettings;
  /** The win rate to assume, from 0 to 100. */
  winPercent: string;
}

const COLUMNS = [
  'Lost ladder',
  'In a day',
  'In six days',
  'Of balance',
  'Expected a day',
  'Lot',
  'Stakes covered',
  'Sessions',
];

function ModeCells({
  mode,
  settings,
  winPercent,
}: ModeComparisonProps & { mode: ModeName }): ReactElement {
  const checked = checkSettings({ ...settings, mode, mode_perc: MODES[mode].mode_perc });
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
      <TableCell numeric>{formatAmount(risk.worst_case)}</TableCell>
      <TableCell numeric>{chance(risk.lost_ladder_percent_day, winPercent)}</TableCell>
      <TableCell numeric>{chance(risk.lost_ladder_percent_6_days, winPercent)}</TableCell>
      <TableCell numeric>{percent(risk.worst_case_percent)}</TableCell>
      <TableCell numeric>
        <Result amount={risk.expected_per_day} />
      </TableCell>
      <TableCell numeric>{formatAmount(lot_size)}</TableCell>
      <TableCell numeric>
        {risk.steps_covered} of {risk.steps.length}
      </TableCell>
      <TableCell numeric>{total_sessions}</TableCell>
    </>
  );
}

/** One plan in all five modes, side by side. */
export function ModeComparison(props: ModeComparisonProps): ReactElement {
  const { mode: chosen, mode_perc } = props.settings;
  const unedited = Number(mode_perc) === Number(MODES[chosen].mode_perc);
  return (
    <Table label="The five modes" className="tk:rounded-md tk:border">
      <TableHeader>
        <TableRow>
          <TableHead className="tk:sticky tk:left-0 tk:bg-surface">Mode</TableHead>
          {COLUMNS.map((column) => (
            <TableHead key={column} numeric className="tk:whitespace-normal">
              {column}
            </TableHead>
          ))}
        </TableRow>
      </TableHeader>
      <TableBody>
        {MODE_NAMES.map((mode) => (
          <TableRow key={mode} current={unedited && mode === chosen}>
            <TableHead
              scope="row"
              className="tk:sticky tk:left-0 tk:bg-raised tk:in-aria-[current]:bg-accent-soft tk:max-sm:text-xs"
            >
              {mode}
            </TableHead>
            <ModeCells {...props} mode={mode} />
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
