import {
  Badge,
  Button,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { ENDS } from '../../../odds/ends.ts';
import type { MonthAhead } from '../../../odds/month-ahead.ts';
import { sessionOutlook } from '../../../odds/session-outlook.ts';
import type { DaySettings } from '../../../settings.ts';
import { sizeDay } from '../../../sizing.ts';
import { useMoney, type MoneyWriter } from '../../currency.tsx';
import { brief, Figure, NO_FIGURE, Result } from '../../figures.tsx';
import { chanceOfEnd, daysIn100, EndMark, HundredDays } from '../day-ends.tsx';
import { asLoss, roughChance } from '../risk-wording.ts';
import { nameOf, type ComparedBy, type ComparedRow } from './compared-row.ts';
import { t } from './messages.ts';

export interface PlanTableProps {
  /** What differs between the plans, and so names them. */
  by: ComparedBy;
  plans: readonly ComparedRow[];
  /** The win rate that their months were worked out for, as a plain decimal. */
  winPercent: string;
  /** Gives every plan but the current one a button. */
  onUsePlan?: ((settings: DaySettings) => void) | undefined;
}

const FIGURES = ['mean', 'worstDay', 'worstSession', 'loseHalf'] as const;
/** In a narrow space each row is a card, whose cells carry their own labels. */
const IN_CARD = 'tk:@max-4xl:block tk:@max-4xl:h-auto tk:@max-4xl:p-0 tk:@max-4xl:text-start';
const ACROSS_CARD = `${IN_CARD} tk:col-span-full tk:whitespace-normal`;

function termsOf(settings: DaySettings, money: MoneyWriter): string {
  const steps = Number(settings.martingale_pattern);
  return t(`terms.${settings.method ?? (steps === 1 ? 'flat' : 'ladder')}`, {
    lot: money(sizeDay(settings).lot_size),
    multiplier: brief(settings.m_multiplier),
    steps,
    wins: settings.wins_needed ?? 1,
  });
}

interface OddsCellsProps {
  settings: DaySettings;
  month: MonthAhead | null;
  winPercent: string;
}

function OddsCells({ settings, month, winPercent }: OddsCellsProps): ReactElement {
  const days = month && daysIn100(month.day);
  const figures = {
    mean: month && <Result amount={month.day.expected} />,
    worstDay: month && <Result amount={asLoss(month.day.worst_day)} />,
    worstSession: <Result amount={asLoss(sessionOutlook(settings).worst_case)} />,
    loseHalf: month && (
      <Figure className="tk:font-medium">
        {roughChance(Math.round(Number(month.lose_half_percent)), winPercent)}
      </Figure>
    ),
  };
  return (
    <>
      <TableCell className={cx(ACROSS_CARD, 'tk:@4xl:w-84 tk:@4xl:py-2.5')}>
        <HundredDays days={days} className="tk:mb-1.5" />
        <div className="tk:flex tk:flex-wrap tk:justify-between tk:gap-x-2 tk:text-xs">
          {ENDS.map((end) => (
            <span key={end} className="tk:flex tk:items-center tk:gap-1">
              <EndMark end={end} />
              <span className="tk:text-muted">{t(end)}</span>
              <Figure className="tk:font-semibold">
                {month ? chanceOfEnd(month.day, end, winPercent) : NO_FIGURE}
              </Figure>
            </span>
          ))}
        </div>
      </TableCell>
      {FIGURES.map((name) => (
        <TableCell
          key={name}
          className={cx(
            IN_CARD,
            'tk:text-end tk:@max-4xl:wrap-anywhere tk:@max-4xl:whitespace-normal',
          )}
        >
          <span className="tk:block tk:text-xs tk:text-muted tk:@4xl:hidden">{t(name)}</span>
          {figures[name] ?? <span>{NO_FIGURE}</span>}
        </TableCell>
      ))}
    </>
  );
}

/** Plans side by side: a table where there is room, and cards where there is not. */
export function PlanTable({ by, plans, winPercent, onUsePlan }: PlanTableProps): ReactElement {
  const money = useMoney();
  return (
    <div className="tk:@container">
      <Table
        label={t('table', { by })}
        aria-busy={plans.some(({ checked, month }) => checked.ok && !month)}
        className="tk:@max-4xl:*:block tk:@4xl:rounded-md tk:@4xl:border"
      >
        <TableHeader className="tk:@max-4xl:hidden">
          <TableRow>
            <TableHead className="tk:w-1/5">{t('by', { by })}</TableHead>
            <TableHead>{t('ends')}</TableHead>
            {FIGURES.map((name) => (
              <TableHead key={name} numeric className="tk:whitespace-normal tk:@5xl:min-w-26">
                {t(name)}
              </TableHead>
            ))}
            {onUsePlan && (
              <TableHead className="tk:w-0">
                <span className="tk:sr-only">{t('action')}</span>
              </TableHead>
            )}
          </TableRow>
        </TableHeader>
        <TableBody className="tk:grid-cols-[repeat(auto-fill,minmax(min(16rem,100%),1fr))] tk:gap-3 tk:@max-4xl:grid">
          {plans.map((plan) => {
            const { checked, is_current } = plan;
            const name = nameOf(plan, by);
            return (
              <TableRow
                key={name}
                current={is_current}
                className="tk:grid-cols-2 tk:content-start tk:gap-3 tk:@max-4xl:grid tk:@max-4xl:rounded-md tk:@max-4xl:border tk:@max-4xl:p-3"
              >
                <TableHead scope="row" className={ACROSS_CARD}>
                  <span className="tk:flex tk:flex-wrap tk:items-center tk:gap-x-2 tk:font-semibold">
                    <span>{name}</span>
                    {is_current && <Badge tone="accent">{t('current')}</Badge>}
                  </span>
                  {checked.ok && (
                    <span className="tk:mt-0.5 tk:block tk:text-xs tk:font-normal tk:text-muted">
                      {termsOf(checked.settings, money)}
                    </span>
                  )}
                </TableHead>
                {checked.ok ? (
                  <OddsCells
                    settings={checked.settings}
                    month={plan.month}
                    winPercent={winPercent}
                  />
                ) : (
                  <TableCell
                    colSpan={FIGURES.length + 1}
                    className={cx(ACROSS_CARD, 'tk:text-muted')}
                  >
                    {Object.values(checked.errors).join(' ')}
                  </TableCell>
                )}
                {onUsePlan && (
                  <TableCell className={cx(IN_CARD, 'tk:col-span-full tk:@max-4xl:empty:hidden')}>
                    {checked.ok && !is_current && (
                      <Button
                        variant="secondary"
                        size="sm"
                        className="tk:w-full tk:@4xl:w-max tk:@4xl:max-w-none"
                        aria-label={t('useNamed', { name })}
                        onClick={() => onUsePlan(checked.settings)}
                      >
                        {t('use')}
                      </Button>
                    )}
                  </TableCell>
                )}
              </TableRow>
            );
          })}
        </TableBody>
      </Table>
    </div>
  );
}
