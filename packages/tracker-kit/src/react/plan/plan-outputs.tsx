import { Stat } from '@app/ui';
import type { ReactElement } from 'react';
import type { Day } from '../../day.ts';
import type { DraftReading } from '../../draft.ts';
import { formatAmount } from '../../money.ts';
import { counted, NO_FIGURE, signed, toneOf } from '../figures.tsx';

interface PlanOutputsProps {
  /** The saved day, or the one that the inputs would make. Null while they are unfinished. */
  day: Day | null;
  reading: DraftReading;
}

export function PlanOutputs({ day, reading }: PlanOutputsProps): ReactElement {
  const { lot_size, gain_t, martingale_pattern } = day ?? reading;
  const tone = day ? toneOf(day.profit) : 'neutral';
  return (
    <section
      aria-label="Outputs"
      className="tk:grid tk:grid-cols-2 tk:gap-4 tk:rounded-md tk:border tk:bg-surface tk:p-4 tk:@lg:grid-cols-4"
    >
      <Stat
        label="Lot Size"
        value={lot_size ? formatAmount(lot_size) : NO_FIGURE}
        hint="First stake"
      />
      <Stat
        label="GAINT"
        value={gain_t ? formatAmount(gain_t) : NO_FIGURE}
        hint="Gain if it wins"
      />
      <Stat
        label="Sessions"
        value={day?.total_sessions.toLocaleString('en-US') ?? NO_FIGURE}
        hint="Wins to the target"
      />
      <Stat
        label="Martingale pattern"
        value={martingale_pattern ?? NO_FIGURE}
        hint={
          martingale_pattern
            ? `Up to ${counted(Number(martingale_pattern), 'stake')}`
            : 'Stakes a session'
        }
      />
      <div className="tk:col-span-full tk:flex tk:justify-between tk:gap-4 tk:border-t tk:pt-4 tk:@lg:grid tk:@lg:grid-cols-subgrid">
        <Stat size="sm" label="Profit" tone={tone} value={day ? signed(day.profit) : NO_FIGURE} />
        <Stat
          size="sm"
          label="Balance"
          value={day ? formatAmount(day.current_balance) : NO_FIGURE}
        />
        <Stat
          size="sm"
          label="FG%"
          tone={tone}
          value={day ? `${signed(day.fg_percent)}%` : NO_FIGURE}
        />
      </div>
    </section>
  );
}
