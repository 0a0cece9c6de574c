import { Badge, Card, CardContent, ProgressBar, Stat } from '@app/ui';
import { cx } from 'class-variance-authority';
import { OctagonAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { AnyDay } from '../../day.ts';
import { formatAmount, signOf, sumAmounts } from '../../money.ts';
import { useMoney } from '../currency.tsx';
import { percent, toneOf } from '../figures.tsx';
import { LeadAmount } from './lead-amount.tsx';
import { t } from './messages.ts';

export interface BalancePanelProps {
  day: AnyDay;
  /** Folds to a few lines below 768 px, so that a phone has room for the trades under it. */
  foldsOnPhone?: boolean;
  className?: string;
}

const progress = (part: string, whole: string): string =>
  t('balance.progress', { part: formatAmount(part), whole: formatAmount(whole) });

/** The room counts the day's profit too: what was won can be lost again before the stop loss. */
function ToStopLoss({ day }: { day: AnyDay }): ReactElement {
  const money = useMoney();
  const lost = signOf(day.profit) < 0 ? day.profit.slice(1) : '0.00';
  const room = day.stop_loss ? sumAmounts([day.stop_loss, day.profit]) : null;
  const isPast = room !== null && signOf(room) < 0;
  return (
    <div className="tk:flex tk:flex-col tk:gap-1.5">
      {room !== null && (
        <p
          className={cx(
            'tk:text-xs tk:font-medium tk:wrap-anywhere tk:tabular-nums',
            isPast && 'tk:text-loss',
          )}
        >
          {t(isPast ? 'balance.past' : 'balance.room', { amount: money(room.replace('-', '')) })}
        </p>
      )}
      <ProgressBar
        label={t('balance.toStopLoss')}
        hideLabel={room !== null}
        tone="loss"
        value={Number(lost)}
        max={Number(day.stop_loss)}
        valueText={day.stop_loss ? progress(lost, day.stop_loss) : t('balance.noStopLoss')}
      />
    </div>
  );
}

/** The day's balance and profit, and how far it has come towards its target and its stop loss. */
export function BalancePanel({
  day,
  foldsOnPhone = false,
  className,
}: BalancePanelProps): ReactElement {
  const money = useMoney();
  const trades = day.sessions.flatMap((session) => session.trades);
  const won = trades.filter((trade) => trade.won).length;
  const tone = toneOf(day.profit);
  const profit = money(day.profit, { signed: true });
  const gained = signOf(day.profit) > 0 ? day.profit : '0.00';
  const folded = (classes: string): string | undefined => (foldsOnPhone ? classes : undefined);
  return (
    <Card aria-label={t('balance.region')} className={className}>
      <CardContent
        className={cx(
          'tk:flex tk:flex-col tk:gap-5',
          folded(
            'tk:max-md:flex-row tk:max-md:flex-wrap tk:max-md:justify-between tk:max-md:gap-x-4 tk:max-md:gap-y-2 tk:max-md:p-3 tk:max-md:[&_dd]:text-base tk:max-md:[&_dd+dd]:hidden tk:max-md:[&_dl]:gap-0',
          ),
        )}
      >
        <Stat
          size="lg"
          label={t('balance.balance')}
          value={<LeadAmount amount={day.current_balance} />}
          hint={t('balance.opened', { amount: money(day.init_balance) })}
        />
        <div
          className={cx(
            'tk:grid tk:grid-cols-2 tk:gap-4 tk:border-t tk:pt-5',
            folded('tk:max-md:contents'),
          )}
        >
          <Stat
            label={t('balance.profit')}
            tone={tone}
            size={profit.length > 11 ? 'sm' : 'md'}
            value={profit}
          />
          <Stat
            label={t('balance.fg')}
            tone={tone}
            value={percent(day.fg_percent, { signed: true })}
            hint={t('balance.fgMeaning')}
          />
          <Stat label={t('balance.won')} value={won} className={folded('tk:max-md:hidden')} />
          <Stat
            label={t('balance.lost')}
            value={trades.length - won}
            className={folded('tk:max-md:hidden')}
          />
        </div>
        <div
          className={cx(
            'tk:mt-auto tk:flex tk:flex-col tk:gap-4',
            folded('tk:max-md:w-full tk:max-md:gap-2'),
          )}
        >
          {day.breaches > 0 && (
            <Badge tone="loss">
              <OctagonAlert />
              {t('balance.breaches', { count: day.breaches })}
            </Badge>
          )}
          <ProgressBar
            label={t('balance.toTarget')}
            tone="gain"
            value={Number(gained)}
            max={Number(day.target_amount)}
            valueText={progress(gained, day.target_amount)}
          />
          <ToStopLoss day={day} />
        </div>
      </CardContent>
    </Card>
  );
}
