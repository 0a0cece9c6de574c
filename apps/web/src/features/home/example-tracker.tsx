import { markRefusal, replayDay, type MarkingType } from '@app/tracker-kit';
import { BalancePanel, NextStake, SessionStrip } from '@app/tracker-kit/react';
import { Badge, Button, Card } from '@app/ui';
import { Check, RotateCcw, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { EXAMPLE_MARKS, EXAMPLE_SETTINGS } from './example-day.ts';

/** The tracker's own views and arithmetic. Not `StakePanel`, whose dialog would slow the first paint. */
export function ExampleTracker({ className }: { className: string }): ReactElement {
  const [marks, setMarks] = useState(EXAMPLE_MARKS);
  const day = replayDay(EXAMPLE_SETTINGS, marks);
  const refused = markRefusal(day, 'loss') !== null;

  function mark(marking_type: MarkingType): void {
    if (!refused) setMarks([...marks, { marking_type }]);
  }

  return (
    <section
      aria-label="Example of the tracker"
      className={`rounded-xl border border-border-strong bg-surface/70 p-1.5 sm:p-2 ${className}`}
    >
      <div className="flex items-center gap-3 pb-1.5 pl-2.5 sm:pb-2 sm:pl-3">
        <Badge tone="warning" className="shrink-0">
          Example
        </Badge>
        <p className="flex-1 text-xs text-muted sm:text-sm">
          Made-up figures, not a record of results.
          <span className="max-sm:hidden"> Try the buttons.</span>
        </p>
        <Button
          variant="ghost"
          size="icon-sm"
          aria-label="Restart the example"
          onClick={() => setMarks(EXAMPLE_MARKS)}
        >
          <RotateCcw />
        </Button>
      </div>
      <div className="grid grid-cols-1 gap-1.5 sm:gap-2 md:grid-cols-[3fr_2fr] lg:grid-cols-[2fr_1fr]">
        <Card bodyClassName="flex flex-col justify-between gap-4">
          <NextStake day={day} />
          <div className="grid grid-cols-2 gap-2">
            <Button
              variant="gain"
              className="min-h-12 px-1 max-sm:gap-1"
              aria-disabled={refused}
              onClick={() => mark('complete')}
            >
              <Check />
              Mark Complete
            </Button>
            <Button
              variant="loss"
              className="min-h-12 px-1 max-sm:gap-1"
              aria-disabled={refused}
              onClick={() => mark('loss')}
            >
              <X />
              Lost Trade
            </Button>
          </div>
          <SessionStrip total={day.total_sessions} statuses={day.session_statuses} />
          <output
            className={`border-t border-border pt-4 text-sm tabular-nums ${day.warning ? 'font-medium text-loss' : 'text-muted'}`}
          >
            {day.session_message}
          </output>
        </Card>
        <BalancePanel day={day} />
      </div>
    </section>
  );
}
