import { Badge, Card, ProgressBar, Stat } from '@app/ui';
import { OctagonAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Day } from '../../day.ts';
import { formatAmount, signOf } from '../../money.ts';
import { signed, toneOf } from '../figures.tsx';

export interface BalancePanelProps {
  day: Day;
  className?: string;
}

/** The day's balance and profit, and how far it has come towards its target and its stop loss. */
export function BalancePanel({ day, className }: BalancePanelProps): ReactElement {
  const trades = day.sessions.flatMap((session) => session.trades);
  const won = trades.filter((trade) => trade.won).length;
  const tone = toneOf(day.profit);
  const gained = signOf(day.profit) > 0 ? day.profit : '0.00';
  const lost = signOf(day.profit) < 0 ? day.profit.slice(1) : '0.00';
  return (
    <Card
      aria-label="Balance and progress"
      className={className}
      bodyClassName="tk:flex tk:flex-col tk:gap-5"
    >
      <Stat
        size="lg"
        label="Balance"
        value={formatAmount(day.current_balance)}
        hint={`Opened at ${formatAmount(day.init_balance)}`}
      />
      <div className="tk:grid tk:grid-cols-2 tk:gap-4 tk:border-t tk:pt-5">
        <Stat label="Profit" tone={tone} value={signed(day.profit)} />
        <Stat label="FG%" tone={tone} value={`${signed(day.fg_percent)}%`} />
        <Stat label="Trades won" value={won} />
        <Stat label="Trades lost" value={trades.length - won} />
      </div>
      <div className="tk:mt-auto tk:flex tk:flex-col tk:gap-4">
        {day.breaches > 0 && (
          <Badge tone="loss">
            <OctagonAlert />
            {day.breaches} stop-loss {day.breaches === 1 ? 'breach' : 'breaches'}
          </Badge>
        )}
        <ProgressBar
          label="To target"
          tone="gain"
          value={Number(gained)}
          max={Number(day.target_amount)}
          valueText={`${formatAmount(gained)} of ${formatAmount(day.target_amount)}`}
        />
        <ProgressBar
          label="To stop loss"
          tone="loss"
          value={Number(lost)}
          max={Number(day.stop_loss)}
          valueText={
            day.stop_loss ? `${formatAmount(lost)} of ${formatAmount(day.stop_loss)}` : 'None set'
          }
        />
      </div>
    </Card>
  );
}
