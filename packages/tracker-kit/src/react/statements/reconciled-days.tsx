import { Accordion, AccordionItem, Badge, Button } from '@app/ui';
import { Check } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { choiceKey, type DayReview, type ImportChoices } from '../../statements/import-plan.ts';
import { t } from './messages.ts';
import { ReconciledDay } from './reconciled-day.tsx';

export interface ReconciledDaysProps {
  /** From `reviewImport`. Nothing is drawn without one. */
  days: readonly DayReview[];
  choices: ImportChoices;
  onChoicesChange: (choices: ImportChoices) => void;
}

const PAGE = 10;

function followingTheBroker(days: readonly DayReview[]): ImportChoices {
  return Object.fromEntries(
    days.flatMap(({ differences, missing }) => [
      ...differences.map(({ held }) => [choiceKey(held), 'correct']),
      ...missing.map((mark) => [choiceKey(mark), 'remove']),
    ]),
  ) as ImportChoices;
}

function Verdict({ day }: { day: DayReview }): ReactElement {
  const count = day.differences.length + day.missing.length + day.unmarked.count;
  return day.agrees ? (
    <Badge tone="gain">
      <Check />
      {t('check.agrees')}
    </Badge>
  ) : (
    <Badge tone="warning">{t('check.points', { count })}</Badge>
  );
}

/** The days that the trader marked, set against a statement. Those that differ come first. */
export function ReconciledDays({ days, ...choosing }: ReconciledDaysProps): ReactElement | null {
  const titleId = useId();
  const [shown, setShown] = useState(PAGE);
  if (days.length === 0) return null;
  const open = days.filter((day) => !day.agrees);
  const inOrder = [...open, ...days.filter((day) => day.agrees)];
  const all = followingTheBroker(open);
  const hasChoices = Object.keys(all).length > 0;
  const isFollowing = Object.entries(all).every(
    ([key, choice]) => choosing.choices[key] === choice,
  );

  return (
    <section aria-labelledby={titleId} className="tk:flex tk:flex-col tk:gap-3">
      <div className="tk:flex tk:flex-wrap tk:items-end tk:justify-between tk:gap-3 tk:pt-2">
        <div className="tk:flex-[1_1_18rem] tk:text-sm tk:text-muted">
          <h2 id={titleId} className="tk:mb-1 tk:text-base tk:font-semibold tk:text-text">
            {t('check.title')}
          </h2>
          <p className="tk:m-0">{t('check.summary', { open: open.length, days: days.length })}</p>
          {hasChoices && <p className="tk:m-0">{t('check.promise')}</p>}
        </div>
        {hasChoices && (
          <Button
            variant="secondary"
            size="sm"
            className="tk:max-sm:w-full"
            onClick={() => choosing.onChoicesChange(isFollowing ? {} : all)}
          >
            {t(isFollowing ? 'check.keepAll' : 'check.acceptAll')}
          </Button>
        )}
      </div>
      <Accordion type="multiple" defaultValue={open.slice(0, 1).map(({ date }) => date)}>
        {inOrder.slice(0, shown).map((day) => (
          <AccordionItem
            key={day.date}
            value={day.date}
            title={formatDate(day.date)}
            meta={<Verdict day={day} />}
          >
            <ReconciledDay day={day} {...choosing} />
          </AccordionItem>
        ))}
      </Accordion>
      {days.length > shown && (
        <Button variant="secondary" size="sm" onClick={() => setShown(shown + 3 * PAGE)}>
          {t('check.more')}
        </Button>
      )}
    </section>
  );
}
