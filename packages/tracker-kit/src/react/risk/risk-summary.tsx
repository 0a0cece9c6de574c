import { Alert } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { formatAmount } from '../../money.ts';
import { sessionOutlook } from '../../odds/session-outlook.ts';
import { assessRisk, endsAtFirstWin, type Risk } from '../../risk.ts';
import type { DaySettings } from '../../settings.ts';
import { sizeDay } from '../../sizing.ts';
import { useMoney, type MoneyWriter } from '../currency.tsx';
import { brief } from '../figures.tsx';
import { t } from './messages.ts';
import { chance, readWinRate, shareOf } from './risk-wording.ts';

export interface RiskSummaryProps {
  settings: DaySettings;
  /** The win rate as typed. While it is empty or unreadable, the figures assume 50 and say so. */
  winRate: string;
  className?: string;
}

type Part = string | { figure: string };

function sentenceOf(
  settings: DaySettings,
  risk: Risk | null,
  win: string,
  money: MoneyWriter,
): Part[] {
  const { worst_case } = sessionOutlook(settings);
  const trades = Number(settings.martingale_pattern);
  const cost = {
    worst: money(worst_case),
    share: shareOf(worst_case, settings.init_balance),
    b: (figure: string) => ({ figure }),
  };
  if (!risk) {
    const values = { ...cost, trades, gain: money(sizeDay(settings).gain_t) };
    return settings.method === 'soros'
      ? t.rich('session.soros', values)
      : t.rich('session.masaniello', { ...values, wins: settings.wins_needed ?? 1 });
  }
  if (trades === 1) return t.rich('session.flat', cost);
  return t.rich(risk.steps_covered < trades ? 'session.uncovered' : 'session.ladder', {
    ...cost,
    win: brief(win),
    day: chance(risk.lost_ladder_percent_day, win),
    week: chance(risk.lost_ladder_percent_6_days, win),
  });
}

/** What one session of a plan can cost, in two sentences, with the plan's warnings. */
export function RiskSummary({ settings, winRate, className }: RiskSummaryProps): ReactElement {
  const money = useMoney();
  const { value: win } = readWinRate(winRate);
  const risk = endsAtFirstWin(settings) ? assessRisk(settings, win) : null;
  const parts = sentenceOf(settings, risk, win, money);
  return (
    <div className={cx('tk:flex tk:flex-col tk:gap-3', className)}>
      {/* Replaced whole when it changes, since a page translator may have taken its text nodes. */}
      <p key={JSON.stringify(parts)} className="tk:text-sm/6 tk:text-muted">
        {parts.map((part, index) =>
          typeof part === 'string' ? (
            part
          ) : (
            <strong
              key={index}
              translate="no"
              className="tk:font-semibold tk:text-text tk:tabular-nums"
            >
              {part.figure}
            </strong>
          ),
        )}
      </p>
      {risk?.warnings.map((warning) => (
        <Alert key={warning} type="warning">
          {t(`warning.${warning}`, {
            covered: risk.steps_covered,
            steps: risk.steps.length,
            cost: money(risk.ladder_cost),
            least: formatAmount('1'),
            multiplier: brief(settings.m_multiplier),
            needed: brief(risk.recovery_multiplier),
          })}
        </Alert>
      ))}
    </div>
  );
}
