import { Stat } from '@app/ui';
import { useDeferredValue, type ReactElement, type ReactNode } from 'react';
import type { AnyDay } from '../../day.ts';
import type { DraftReading } from '../../draft.ts';
import { divideRounded, fromCents, toCents } from '../../money.ts';
import type { Method } from '../../settings.ts';
import { sizeDay } from '../../sizing.ts';
import { Figure, Money, NO_FIGURE, percent, toneOf } from '../figures.tsx';
import { useMoney } from '../currency.tsx';
import { t } from './messages.ts';
import { choiceOf } from './method-choice.ts';

interface PlanOutputsProps {
  reading: DraftReading;
  method: Method;
  /** The running day, whose trades and deposits stay whatever the plan becomes. */
  day: AnyDay | null | undefined;
}

const amount = (value: string | null): ReactElement =>
  value === null ? <Figure>{NO_FIGURE}</Figure> : <Money amount={value} />;

function Outputs({ reading, method, day }: PlanOutputsProps): ReactElement {
  const money = useMoney();
  const { settings, lot_size, gain_t, martingale_pattern: steps } = reading;
  const profit = day?.profit ?? '0.00';
  const moved = day ? toCents(day.current_balance) - toCents(day.init_balance) : 0n;
  const opening = settings && toCents(settings.init_balance);
  const growth = opening && fromCents(divideRounded(toCents(profit) * 10_000n, opening));
  const tone = toneOf(profit);
  const sessions = settings && t('sessions.count', { count: sizeDay(settings).total_sessions });

  return (
    <section
      aria-label={t('outputs')}
      className="tk:grid tk:grid-cols-2 tk:gap-4 tk:rounded-md tk:border tk:bg-surface tk:p-4 tk:@lg:grid-cols-4"
    >
      <Stat label={t('lot')} value={amount(lot_size)} hint={t('lot.means', { method })} />
      <Stat label={t('gain')} value={amount(gain_t)} hint={t('gain.means', { method })} />
      <Stat
        label={t('sessions')}
        value={<Figure>{sessions ?? NO_FIGURE}</Figure>}
        hint={t('sessions.means', { method })}
      />
      <Stat
        label={t('pattern', { method: choiceOf({ method, max_steps: steps ?? undefined }) })}
        value={<Figure>{steps ?? NO_FIGURE}</Figure>}
        hint={steps ? t('pattern.means', { count: Number(steps) }) : t('pattern.unknown')}
      />
      <div className="tk:col-span-full tk:flex tk:flex-wrap tk:justify-between tk:gap-x-3 tk:gap-y-4 tk:border-t tk:pt-4 tk:@lg:grid tk:@lg:grid-cols-subgrid tk:@lg:gap-x-4">
        <Stat
          size="sm"
          label={t('profit')}
          tone={tone}
          value={<Figure>{settings ? money(profit, { signed: true }) : NO_FIGURE}</Figure>}
        />
        <Stat
          size="sm"
          label={t('balance')}
          value={amount(opening === null ? null : fromCents(opening + moved))}
        />
        <Stat
          size="sm"
          label={t('growth')}
          tone={tone}
          value={<Figure>{growth ? percent(growth, { signed: true }) : NO_FIGURE}</Figure>}
          hint={t('growth.means')}
        />
      </div>
    </section>
  );
}

/** The typed sign is painted first, and what it works out to right after. */
export function PlanOutputs(props: PlanOutputsProps): ReactNode {
  return useDeferredValue(<Outputs {...props} />);
}
