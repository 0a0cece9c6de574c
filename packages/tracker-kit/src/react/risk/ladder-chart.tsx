import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { fromCents, toCents } from '../../money.ts';
import { endsAtFirstWin, type LadderStep } from '../../risk.ts';
import type { Method } from '../../settings.ts';
import { useMoney } from '../currency.tsx';
import { Figure, Money, Result } from '../figures.tsx';
import { t } from './messages.ts';
import { asLoss } from './risk-wording.ts';

export interface LadderChartProps {
  /** The `steps` of `assessRisk`. For Soros, the stakes of a run of wins. */
  steps: readonly LadderStep[];
  /** The balance that the session begins with. */
  balance: string;
  /** How much the session may lose before the stop loss, or `''` for none. Negative once past it. */
  stopLoss?: string;
  /** The step now due, counted from 1. */
  currentStep?: number | null;
  /** What the session has made or lost so far. The caption then says what is left now. */
  result?: string;
  /** Soros shows what each win builds up, and Masaniello only the stakes still to come. */
  method?: Method | undefined;
}

const STOP_LINE = 'tk:border-s-2 tk:border-dotted tk:border-warning';
const BALANCE_LINE = 'tk:border-s-2 tk:border-text';
const ROW = 'tk:relative tk:col-span-full tk:-mx-2 tk:min-h-6 tk:items-center tk:px-2';
const MOST_ROWS = 12;

/** Each stake of a session and the loss it would bring it to, against the balance and stop loss. */
export function LadderChart({
  steps,
  balance,
  stopLoss = '',
  currentStep,
  result = '0',
  method = 'ladder',
}: LadderChartProps): ReactElement {
  const money = useMoney();
  const isRun = method === 'soros';
  const isLadder = endsAtFirstWin({ method });
  const totalOf = (step: LadderStep): string => (isRun ? step.net_if_won : step.lost_so_far);
  const scale = Math.max(
    isLadder ? Number(balance) : 0,
    ...steps.map((step) => Number(totalOf(step))),
  );
  const at = (amount: string): string =>
    `${Math.min(100, Math.max(0, (Number(amount) / scale) * 100 || 0))}%`;
  const beyond = (step: LadderStep, limit: string): boolean =>
    limit !== '' && toCents(step.lost_so_far) > toCents(limit);
  const isDrawn = (limit: string): boolean => !isRun && limit !== '' && Number(limit) <= scale;
  function leftOf(limit: string): string {
    const left = toCents(limit) + toCents(result);
    return money(fromCents(left > 0n ? left : 0n));
  }

  const first = method === 'masaniello' ? (currentStep ?? 1) - 1 : 0;
  const skipped = steps.length - first > MOST_ROWS ? steps.length - first - MOST_ROWS + 1 : 0;

  function row(step: LadderStep, index: number): ReactElement | null {
    const fromEnd = steps.length - 1 - index;
    if (index < first || (fromEnd > 0 && fromEnd < skipped)) return null;
    if (skipped > 0 && fromEnd === skipped) {
      return (
        <li key="skipped" className={cx(ROW, 'tk:flex tk:justify-center tk:text-muted')}>
          {t('chart.skipped', { count: skipped })}
        </li>
      );
    }
    const pastBalance = beyond(step, balance);
    const pastStop = beyond(step, stopLoss);
    return (
      <li
        key={index}
        aria-current={index + 1 === currentStep ? 'step' : undefined}
        className={cx(
          ROW,
          'tk:grid tk:grid-cols-subgrid tk:rounded-sm tk:aria-[current]:bg-accent-soft tk:aria-[current]:font-semibold',
        )}
      >
        <span aria-hidden className="tk:text-muted">
          <Figure>{index + 1}</Figure>
        </span>
        <Money bare amount={step.stake} className="tk:text-end" />
        <span aria-hidden className="tk:relative tk:flex tk:h-full tk:items-center">
          <span
            style={{ width: at(totalOf(step)) }}
            className={cx(
              'tk:h-2.5 tk:min-w-0.5 tk:rounded-xs',
              pastBalance || pastStop ? 'tk:bg-loss' : 'tk:bg-accent',
            )}
          />
          {isDrawn(stopLoss) && (
            <span
              style={{ insetInlineStart: at(stopLoss) }}
              className={cx('tk:absolute tk:inset-y-0', STOP_LINE)}
            />
          )}
          {isDrawn(balance) && (
            <span
              style={{ insetInlineStart: at(balance) }}
              className={cx('tk:absolute tk:inset-y-0', BALANCE_LINE)}
            />
          )}
        </span>
        <span className={cx('tk:text-end', pastBalance && 'tk:text-loss')}>
          <span className="tk:sr-only">{t('chart.totalAloud', { method })}</span>
          {!isLadder ? (
            <Result bare amount={isRun ? step.net_if_won : asLoss(step.lost_so_far)} />
          ) : (
            <Money bare amount={step.lost_so_far} />
          )}
          {pastStop && <span className="tk:sr-only">{t('chart.pastStop')}</span>}
          {pastBalance && <span className="tk:sr-only">{t('chart.pastBalance')}</span>}
        </span>
      </li>
    );
  }

  return (
    <figure
      data-slot="ladder-chart"
      className="tk:flex tk:flex-col tk:gap-2 tk:text-xs tk:text-text tk:tabular-nums"
    >
      <div aria-hidden className="tk:flex tk:justify-between tk:gap-4 tk:text-muted">
        <span>{t('chart.stake', { method })}</span>
        <span className="tk:text-end">{t('chart.total', { method })}</span>
      </div>
      <ol
        aria-label={t('chart.name', { method })}
        className="tk:grid tk:grid-cols-[auto_auto_1fr_auto] tk:gap-x-2.5"
      >
        {steps.map(row)}
      </ol>
      {!isRun && (
        <figcaption className="tk:flex tk:flex-wrap tk:gap-x-4 tk:gap-y-1 tk:text-muted">
          {stopLoss !== '' && (
            <span className={cx(isDrawn(stopLoss) && ['tk:ps-1.5', STOP_LINE])}>
              {t('chart.stopLoss', { amount: leftOf(stopLoss) })}
            </span>
          )}
          <span className={cx(isDrawn(balance) && ['tk:ps-1.5', BALANCE_LINE])}>
            {t('chart.balance', { amount: leftOf(balance) })}
          </span>
        </figcaption>
      )}
    </figure>
  );
}
