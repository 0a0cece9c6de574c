import { Alert } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement, ReactNode } from 'react';
import { formatAmount } from '../../money.ts';
import { assessRisk } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { percent, trimmed } from '../figures.tsx';
import { chance, readWinRate, warningText } from './risk-wording.ts';

export interface RiskSummaryProps {
  settings: DaySettings;
  /** The win rate as typed. While it is empty or unreadable, the figures assume 50 and say so. */
  winRate: string;
  className?: string;
}

function Figure({ children }: { children: ReactNode }): ReactElement {
  return <strong className="tk:font-semibold tk:text-text tk:tabular-nums">{children}</strong>;
}

/** A plan's risk in two sentences, with its warnings. It leads `RiskPanel`, and can stand alone. */
export function RiskSummary({ settings, winRate, className }: RiskSummaryProps): ReactElement {
  const { value: win } = readWinRate(winRate);
  const risk = assessRisk(settings, win);
  return (
    <div className={cx('tk:flex tk:flex-col tk:gap-3', className)}>
      <p className="tk:text-sm/6 tk:text-muted">
        One lost ladder costs <Figure>{formatAmount(risk.worst_case)}</Figure>, or{' '}
        <Figure>{percent(risk.worst_case_percent)}</Figure> of your opening balance. At a{' '}
        {trimmed(win)}% win rate that happens on{' '}
        <Figure>{chance(risk.lost_ladder_percent_day, win)}</Figure> of days, and in{' '}
        <Figure>{chance(risk.lost_ladder_percent_6_days, win)}</Figure> of six-day weeks.
      </p>
      {risk.warnings.map((warning) => (
        <Alert key={warning} type="warning">
          {warningText(warning, risk, settings)}
        </Alert>
      ))}
    </div>
  );
}
