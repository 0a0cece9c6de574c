import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { formatAmount, toCents } from '../../money.ts';
import type { LadderStep } from '../../risk.ts';

export interface LadderChartProps {
  /** The `steps` of `assessRisk`. */
  steps: readonly LadderStep[];
  /** The balance that the session begins with. */
  balance: string;
  /** How much the session may lose before the stop loss, or `''` for none. */
  stopLoss?: string;
  /** The step now due, counted from 1. */
  currentStep?: number | null;
}

const STOP_LINE = 'tk:border-l-2 tk:border-dotted tk:border-warning';
const BALANCE_LINE = 'tk:border-l-2 tk:border-text';

/** Each stake of a ladder and the loss it would bring the session to, against the balance and stop loss. */
export function LadderChart({
  steps,
  balance,
  stopLoss = '',
  currentStep,
}: LadderChartProps): ReactElement {
  const scale = Math.max(Number(balance), Number(steps.at(-1)?.lost_so_far ?? 0));
  const at = (amount: string): string => `${Math.min(100, (Number(amount) / scale) * 100)}%`;
  const beyond = (step: LadderStep, limit: string): boolean =>
    limit !== '' && toCents(step.lost_so_far) > toCents(limit);

  return (
    <figure
      data-slot="ladder-chart"
      className="tk:flex tk:flex-col tk:gap-2 tk:text-xs tk:text-text tk:tabular-nums"
    >
      <div aria-hidden className="tk:flex tk:justify-between tk:text-muted">
        <span>Stake</span>
        <span>Total if lost</span>
      </div>
      <ol
        aria-label="The ladder"
        className="tk:grid tk:grid-cols-[auto_auto_1fr_auto] tk:gap-x-2.5"
      >
        {steps.map((step, index) => {
          const current = index + 1 === currentStep;
          const pastBalance = beyond(step, balance);
          const pastStop = beyond(step, stopLoss);
          return (
            <li
              key={index}
              aria-current={current ? 'step' : undefined}
              className="tk:relative tk:col-span-full tk:-mx-2 tk:grid tk:h-6 tk:grid-cols-subgrid tk:items-center tk:rounded-sm tk:px-2 tk:aria-[current]:bg-accent-soft tk:aria-[current]:font-semibold"
            >
              <span aria-hidden className="tk:text-muted">
                {index + 1}
              </span>
              <span className="tk:text-right">{formatAmount(step.stake)}</span>
              <span aria-hidden className="tk:relative tk:flex tk:h-full tk:items-center">
                <span
                  style={{ width: at(step.lost_so_far) }}
                  className={cx(
                    'tk:h-2.5 tk:min-w-0.5 tk:rounded-xs',
                    pastBalance || pastStop ? 'tk:bg-loss' : 'tk:bg-accent',
                  )}
                />
                {stopLoss !== '' && (
                  <span
                    style={{ left: at(stopLoss) }}
                    className={cx('tk:absolute tk:inset-y-0', STOP_LINE)}
                  />
                )}
                <span
                  style={{ left: at(balance) }}
                  className={cx('tk:absolute tk:inset-y-0', BALANCE_LINE)}
                />
              </span>
              <span className={cx('tk:text-right', pastBalance && 'tk:text-loss')}>
                <span className="tk:sr-only">, total if lost </span>
                {formatAmount(step.lost_so_far)}
                <span className="tk:sr-only">
                  {pastStop && ', past the stop loss'}
                  {pastBalance && ', more than the balance'}
                </span>
              </span>
            </li>
          );
        })}
      </ol>
      <figcaption className="tk:flex tk:flex-wrap tk:gap-x-4 tk:gap-y-1 tk:text-muted">
        {stopLoss !== '' && (
          <span className={cx('tk:pl-1.5', STOP_LINE)}>Stop loss in {formatAmount(stopLoss)}</span>
        )}
        <span className={cx('tk:pl-1.5', BALANCE_LINE)}>Balance {formatAmount(balance)}</span>
      </figcaption>
    </figure>
  );
}
