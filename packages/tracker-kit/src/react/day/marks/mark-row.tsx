import { Badge } from '@app/ui';
import { cx } from 'class-variance-authority';
import {
  ArrowDown,
  ArrowDownToLine,
  ArrowUp,
  ArrowUpFromLine,
  Check,
  Equal,
  LogOut,
  TimerOff,
  X,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatAmount } from '../../../money.ts';
import type { RecordedMark } from '../../../record/day-log.ts';
import type { Entry } from '../../../record/entries.ts';
import { useMoney } from '../../currency.tsx';
import { brief, Figure, Money, Result } from '../../figures.tsx';
import { ignoreSecondClick } from '../../second-click.ts';
import { kindOf } from '../mark-kind.ts';
import { clockTime } from './clock-time.ts';
import { t } from './messages.ts';

export interface MarkRowProps {
  entry: Entry<RecordedMark>;
  onSelect: (mark: RecordedMark) => void;
  badges: ReactNode;
}

const ICONS = {
  complete: Check,
  loss: X,
  tie: Equal,
  closed: TimerOff,
  exit: LogOut,
  deposit: ArrowDownToLine,
  withdrawal: ArrowUpFromLine,
};

const TINTS = {
  won: 'tk:bg-gain-soft tk:text-gain',
  lost: 'tk:bg-loss-soft tk:text-loss',
  tie: 'tk:bg-subtle tk:text-muted',
};

export function MarkRow({ entry, onSelect, badges }: MarkRowProps): ReactElement {
  const money = useMoney();
  const { mark, stake, broker_percent } = entry;
  const kind = kindOf(mark);
  const Icon = ICONS[kind];
  const Arrow = mark.direction === 'up' ? ArrowUp : ArrowDown;
  return (
    <li className="tk:border-b tk:last:border-b-0">
      <button
        type="button"
        aria-haspopup="dialog"
        className="tk:relative tk:flex tk:min-h-13 tk:w-full tk:items-center tk:gap-3 tk:px-3 tk:py-1.5 tk:text-start tk:text-sm tk:-outline-offset-2 tk:transition-colors tk:hover:bg-subtle tk:sm:px-5"
        onClick={(event) => {
          // The editor's Remove may come to lie under the second tap of a double one.
          ignoreSecondClick(event);
          onSelect(mark);
        }}
      >
        <span
          className={cx(
            'tk:grid tk:size-7 tk:shrink-0 tk:place-items-center tk:rounded-full',
            TINTS[entry.outcome ?? 'tie'],
          )}
        >
          <Icon className="tk:size-4" />
        </span>
        <span className="tk:flex tk:min-w-0 tk:flex-1 tk:flex-wrap tk:items-center tk:gap-x-3">
          <span className="tk:flex tk:min-w-0 tk:flex-1 tk:basis-28 tk:flex-col tk:wrap-anywhere">
            <span className="tk:flex tk:flex-wrap tk:items-center tk:gap-x-2">
              <span className="tk:font-medium">{t(kind)}</span>
              {mark.asset && <span translate="no">{mark.asset}</span>}
              {mark.direction && (
                <span className="tk:flex tk:items-center tk:gap-0.5 tk:text-xs tk:text-muted">
                  <Arrow className="tk:size-3.5" />
                  <span>{t(mark.direction)}</span>
                </span>
              )}
              {entry.breach && <Badge tone="loss">{t('breach')}</Badge>}
              {badges}
            </span>
            <span className="tk:flex tk:flex-wrap tk:gap-x-2 tk:text-xs tk:text-muted">
              {mark.at && <Figure>{clockTime(mark.at)}</Figure>}
              {stake && broker_percent && (
                <Figure>
                  {t('terms', { stake: formatAmount(stake), payout: brief(broker_percent) })}
                </Figure>
              )}
              {mark.signal_id && <span>{t('signal')}</span>}
              {mark.imported && <span>{t('imported')}</span>}
            </span>
          </span>
          <span className="tk:ms-auto tk:flex tk:flex-col tk:items-end tk:wrap-anywhere">
            {entry.outcome && <Result amount={entry.result} />}
            {mark.amount && (
              <Figure className="tk:font-medium">{money(mark.amount, { signed: true })}</Figure>
            )}
            <span className="tk:sr-only">{t('balanceAfter')}</span>
            <Money bare amount={entry.balance_after} className="tk:text-xs tk:text-muted" />
          </span>
        </span>
      </button>
    </li>
  );
}
