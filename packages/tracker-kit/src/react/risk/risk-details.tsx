import { Stat, Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@app/ui';
import type { ReactElement } from 'react';
import { formatAmount } from '../../money.ts';
import type { Risk } from '../../risk.ts';
import { percent, Result, signed, toneOf, trimmed } from '../figures.tsx';
import { chance } from './risk-wording.ts';

export function RiskDetails({
  risk,
  winPercent,
}: {
  risk: Risk;
  winPercent: string;
}): ReactElement {
  return (
    <div className="tk:flex tk:flex-col tk:gap-5">
      <div className="tk:grid tk:grid-cols-2 tk:gap-x-4 tk:gap-y-5 tk:md:grid-cols-4">
        <Stat
          label="Worst case of a session"
          tone="loss"
          value={signed(`-${risk.worst_case}`)}
          hint={`${percent(risk.worst_case_percent)} of the balance`}
        />
        <Stat
          label="Whole ladder"
          value={formatAmount(risk.ladder_cost)}
          hint={`${percent(risk.ladder_cost_percent)} of the balance, which covers ${risk.steps_covered} of ${risk.steps.length} stakes`}
        />
        <Stat
          label="Lost ladder today"
          value={chance(risk.lost_ladder_percent_day, winPercent)}
          hint="Chance of at least one"
        />
        <Stat
          label="Lost ladder in six days"
          value={chance(risk.lost_ladder_percent_6_days, winPercent)}
          hint="Chance of at least one"
        />
        <Stat
          label="Break-even win rate"
          value={percent(risk.break_even_percent)}
          hint="Below it, every ladder loses on average"
        />
        <Stat
          label="Recovery multiplier"
          value={`×${trimmed(risk.recovery_multiplier)}`}
          hint="Lets a late win pay like the first"
        />
        <Stat
          label="Expected a session"
          tone={toneOf(risk.expected_per_session)}
          value={signed(risk.expected_per_session)}
          hint="Average over many sessions"
        />
        <Stat
          label="Expected a day"
          tone={toneOf(risk.expected_per_day)}
          value={signed(risk.expected_per_day)}
          hint="With every session played"
        />
      </div>
      <Table label="Each stake of the ladder" className="tk:rounded-md tk:border">
        <TableHeader>
          <TableRow>
            <TableHead>Step</TableHead>
            <TableHead numeric>Stake</TableHead>
            <TableHead numeric>If won</TableHead>
            <TableHead numeric>If lost</TableHead>
          </TableRow>
        </TableHeader>
        <TableBody>
          {risk.steps.map((step, index) => (
            <TableRow key={index}>
              <TableHead scope="row">{index + 1}</TableHead>
              <TableCell numeric className="tk:h-10">
                {formatAmount(step.stake)}
              </TableCell>
              <TableCell numeric className="tk:h-10">
                <Result amount={step.net_if_won} />
              </TableCell>
              <TableCell numeric className="tk:h-10">
                <Result amount={`-${step.lost_so_far}`} />
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </div>
  );
}
