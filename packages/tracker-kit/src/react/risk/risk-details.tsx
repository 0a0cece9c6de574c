import { leftToRight } from '@app/messages/formats';
import { Stat, Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { formatAmount } from '../../money.ts';
import { assessRisk } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { useMoney } from '../currency.tsx';
import { brief, percent, Result, toneOf } from '../figures.tsx';
import { t } from './messages.ts';
import { asLoss, chance } from './risk-wording.ts';

interface RiskDetailsProps {
  /** Those of a ladder, or of `recover`. */
  settings: DaySettings;
  winPercent: string;
}

/** The longest amount that half a phone holds on one line. */
const NARROW_AMOUNT = 12;

export function RiskDetails({ settings, winPercent }: RiskDetailsProps): ReactElement {
  const money = useMoney();
  const risk = assessRisk(settings, winPercent);
  const signed = (amount: string): string => money(amount, { signed: true });
  const isWide = [asLoss(risk.ladder_cost), risk.expected_per_session, risk.expected_per_day].some(
    (amount) => signed(amount).length > NARROW_AMOUNT,
  );
  return (
    <div className="tk:flex tk:flex-col tk:gap-5">
      <div
        className={cx(
          'tk:grid tk:gap-x-4 tk:gap-y-5',
          isWide ? 'tk:md:grid-cols-2' : 'tk:grid-cols-2 tk:md:grid-cols-4',
        )}
      >
        <Stat
          label={t('details.worst')}
          tone="loss"
          value={signed(asLoss(risk.ladder_cost))}
          hint={t('details.worstHint', { share: percent(risk.ladder_cost_percent) })}
        />
        <Stat
          label={t('details.covered')}
          value={t('details.coveredOf', { covered: risk.steps_covered, steps: risk.steps.length })}
          hint={t('details.coveredHint')}
        />
        <Stat
          label={t('details.lostToday')}
          value={chance(risk.lost_ladder_percent_day, winPercent)}
          hint={t('details.lostHint')}
        />
        <Stat
          label={t('details.lostInSixDays')}
          value={chance(risk.lost_ladder_percent_6_days, winPercent)}
          hint={t('details.lostHint')}
        />
        <Stat
          label={t('details.breakEven')}
          value={percent(risk.break_even_percent)}
          hint={t('details.breakEvenHint')}
        />
        <Stat
          label={t('details.recovery')}
          value={leftToRight(`×${brief(risk.recovery_multiplier)}`)}
          hint={t('details.recoveryHint')}
        />
        <Stat
          label={t('details.perSession')}
          tone={toneOf(risk.expected_per_session)}
          value={signed(risk.expected_per_session)}
          hint={t('details.perSessionHint')}
        />
        <Stat
          label={t('details.perDay')}
          tone={toneOf(risk.expected_per_day)}
          value={signed(risk.expected_per_day)}
          hint={t('details.perDayHint')}
        />
      </div>
      <Table label={t('details.table')} className="tk:rounded-md tk:border">
        <TableHeader>
          <TableRow>
            <TableHead>{t('details.step')}</TableHead>
            <TableHead numeric>{t('details.stake')}</TableHead>
            <TableHead numeric>{t('details.ifWon')}</TableHead>
            <TableHead numeric>{t('details.ifLost')}</TableHead>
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
                <Result bare amount={step.net_if_won} />
              </TableCell>
              <TableCell numeric className="tk:h-10">
                <Result bare amount={asLoss(step.lost_so_far)} />
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </div>
  );
}
