import type { ReactElement } from 'react';
import type { AnyDay } from '../../day.ts';
import { useMoney } from '../currency.tsx';
import { briefPercent, Figure } from '../figures.tsx';
import { t } from './messages.ts';
import { methodOf } from './method-choice.ts';
import { methodName } from './method-name.ts';
import { modeName } from './mode-name.ts';

/** A day's plan in one line, which wraps on a phone. */
export function PlanLine({ day }: { day: AnyDay }): ReactElement {
  const money = useMoney();
  const trades = Number(day.martingale_pattern);
  const facts: [label: string, figure: string][] = [
    [t('line.lot', { method: methodOf(day) }), money(day.lot_size)],
    day.wins_needed
      ? [t('line.wins'), t('line.cycle', { wins: day.wins_needed, trades })]
      : [t('line.steps'), String(trades)],
    [t('line.payout'), briefPercent(day.broker_percent)],
    [t('line.target'), money(day.target_amount)],
    [t('line.stopLoss'), day.stop_loss ? money(day.stop_loss) : t('none')],
  ];
  return (
    <span data-slot="plan-line" className="tk:flex tk:flex-wrap tk:gap-x-4 tk:gap-y-1">
      <span>
        <span className="tk:font-medium tk:text-text">{methodName(day)}</span>{' '}
        <span>{modeName(day.mode)}</span>
      </span>
      {facts.map(([label, figure]) => (
        <span key={label}>
          <span>{label}</span> <Figure className="tk:font-medium tk:text-text">{figure}</Figure>
        </span>
      ))}
    </span>
  );
}
