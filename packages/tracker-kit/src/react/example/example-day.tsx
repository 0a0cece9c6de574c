import { Badge, Button, Card, CardContent } from '@app/ui';
import { cx } from 'class-variance-authority';
import { Check, RotateCcw, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Mark, MarkingType } from '../../day.ts';
import { markRefusal, replayDay } from '../../replay.ts';
import type { DaySettings } from '../../settings.ts';
import { BalancePanel } from '../day/balance-panel.tsx';
import { NextStake } from '../day/next-stake.tsx';
import { SessionStrip } from '../day/session-strip.tsx';
import { t } from './messages.ts';

export interface ExampleDayProps {
  /** The made-up plan. */
  settings: DaySettings;
  /** The trades already played when it is first drawn, and again after a restart. */
  defaultMarks?: readonly Mark[];
}

/**
 * A day for a visitor to try, labelled as made up, with the tracker's own views and arithmetic.
 * It saves nothing and asks nothing, so a landing page can show it without the code of a dialog.
 */
export function ExampleDay({ settings, defaultMarks = [] }: ExampleDayProps): ReactElement {
  const [marks, setMarks] = useState(defaultMarks);
  const day = replayDay(settings, marks);
  const refused = markRefusal(day, 'loss') !== null;
  const button = { className: 'tk:min-h-12 tk:px-1 tk:max-sm:gap-1', 'aria-disabled': refused };

  function mark(marking_type: MarkingType): void {
    if (!refused) setMarks([...marks, { marking_type }]);
  }

  return (
    <section
      data-slot="example-day"
      aria-label={t('label')}
      className="tk:rounded-xl tk:border tk:border-border-strong tk:bg-surface/70 tk:p-1.5 tk:sm:p-2"
    >
      <div className="tk:flex tk:flex-wrap tk:items-center tk:gap-x-3 tk:ps-2.5 tk:pb-1.5 tk:sm:ps-3 tk:sm:pb-2">
        <Badge tone="warning" className="tk:shrink-0">
          {t('badge')}
        </Badge>
        <p className="tk:flex-1 tk:text-xs tk:text-muted tk:sm:text-sm">
          <span>{t('madeUp')}</span> <span className="tk:max-sm:hidden">{t('tryIt')}</span>
        </p>
        <Button
          variant="ghost"
          size="icon-sm"
          aria-label={t('restart')}
          onClick={() => setMarks(defaultMarks)}
        >
          <RotateCcw />
        </Button>
      </div>
      <div className="tk:grid tk:grid-cols-1 tk:gap-1.5 tk:sm:gap-2 tk:md:grid-cols-[3fr_2fr] tk:lg:grid-cols-[2fr_1fr]">
        <Card>
          <CardContent className="tk:flex tk:flex-col tk:justify-between tk:gap-4">
            <NextStake day={day} />
            <div className="tk:grid tk:grid-cols-2 tk:gap-2">
              <Button variant="gain" {...button} onClick={() => mark('complete')}>
                <Check />
                {t('won')}
              </Button>
              <Button variant="loss" {...button} onClick={() => mark('loss')}>
                <X />
                {t('lost')}
              </Button>
            </div>
            <SessionStrip total={day.total_sessions} statuses={day.session_statuses} />
            <output
              className={cx(
                'tk:border-t tk:pt-4 tk:text-sm tk:tabular-nums',
                day.warning ? 'tk:font-medium tk:text-loss' : 'tk:text-muted',
              )}
            >
              {day.session_message}
            </output>
          </CardContent>
        </Card>
        <BalancePanel day={day} />
      </div>
    </section>
  );
}
