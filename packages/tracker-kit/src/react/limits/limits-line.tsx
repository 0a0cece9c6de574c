import { Button } from '@app/ui';
import { ShieldCheck } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { countBreaches, type LimitStanding } from '../../limits/judge-day.ts';
import type { Limits } from '../../limits/limits.ts';
import { fromCents, toCents } from '../../money.ts';
import { useMoney, type MoneyWriter } from '../currency.tsx';
import { BreachBadges } from './breach-badges.tsx';
import { t } from './messages.ts';

export interface LimitsLineProps {
  /** The limits that count now. */
  limits: Limits;
  /** The day on screen, from `judgeDay`. */
  standing: LimitStanding;
  onEdit: () => void;
}

function weekSentence(limit: string, weekProfit: string, money: MoneyWriter): string {
  const room = toCents(limit) + toCents(weekProfit);
  return room < 0n
    ? t('week.past', { limit: money(limit), over: money(fromCents(-room)) })
    : t('week.left', { limit: money(limit), room: money(fromCents(room)) });
}

function pauseSentence(count: number, minutes: number | null): string {
  return minutes === null ? t('pause.ruleForDay', { count }) : t('pause.rule', { count, minutes });
}

/** The trader's own limits, what is left of the week's, and the day's trades against them. */
export function LimitsLine({ limits, standing, onEdit }: LimitsLineProps): ReactElement {
  const id = useId();
  const money = useMoney();
  const { weekly_loss, pause_after, pause_minutes } = limits;
  const hasAny = weekly_loss !== null || pause_after !== null;
  return (
    <section
      aria-labelledby={id}
      className="tk:flex tk:flex-wrap tk:items-center tk:gap-x-4 tk:gap-y-2"
    >
      <div className="tk:flex tk:min-w-0 tk:flex-1 tk:basis-56 tk:flex-col tk:gap-0.5 tk:text-sm tk:text-muted">
        <h3 id={id} className="tk:font-medium tk:text-text">
          {t('title')}
        </h3>
        {!hasAny && <p className="tk:m-0">{t('none')}</p>}
        {weekly_loss !== null && (
          <p className="tk:m-0">{weekSentence(weekly_loss, standing.week_profit, money)}</p>
        )}
        {pause_after !== null && (
          <p className="tk:m-0">{pauseSentence(pause_after, pause_minutes)}</p>
        )}
        <BreachBadges counts={countBreaches(standing)} />
      </div>
      <Button variant="secondary" onClick={onEdit}>
        <ShieldCheck />
        {t(hasAny ? 'change' : 'set')}
      </Button>
    </section>
  );
}
