import { Button, SegmentedControl, Stat } from '@app/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { choiceKey, type DayReview, type ImportChoices } from '../../statements/import-plan.ts';
import type { HeldTrade } from '../../statements/pair-marks.ts';
import { useMoney } from '../currency.tsx';
import { toneOf } from '../figures.tsx';
import { t } from './messages.ts';
import { timeOf, TradeLine, TradeLines } from './trade-line.tsx';

interface Choosing {
  choices: ImportChoices;
  onChoicesChange: (choices: ImportChoices) => void;
}

const PAGE = 20;

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div>
      <h4 className="tk:border-b tk:pb-2 tk:text-xs tk:font-semibold tk:text-text">{title}</h4>
      {children}
    </div>
  );
}

interface DecisionProps extends Choosing {
  mark: HeldTrade;
  options: ImportChoices[string][];
  children: ReactNode;
}

function Decision({
  mark,
  options,
  choices,
  onChoicesChange,
  children,
}: DecisionProps): ReactElement {
  const money = useMoney();
  return (
    <li className="tk:flex tk:flex-col tk:gap-2 tk:py-3">
      {children}
      <SegmentedControl
        hideLabel
        label={t('check.choice', { time: timeOf(mark), stake: money(mark.stake) })}
        className="tk:md:self-end"
        options={options.map((value) => ({ value, label: t(`check.${value}`) }))}
        value={choices[choiceKey(mark)] ?? 'keep'}
        onValueChange={(choice) => onChoicesChange({ ...choices, [choiceKey(mark)]: choice })}
      />
    </li>
  );
}

/** One day's marks beside its rows, with a choice wherever a mark could change. */
export function ReconciledDay({ day, ...choosing }: Choosing & { day: DayReview }): ReactElement {
  const money = useMoney();
  const [shown, setShown] = useState(PAGE);
  const { differences, missing, unmarked, matches } = day;
  const total = (label: string, amount: string): ReactElement => (
    <Stat size="sm" label={label} value={money(amount, { signed: true })} tone={toneOf(amount)} />
  );
  return (
    <div className="tk:flex tk:flex-col tk:gap-4">
      <div className="tk:flex tk:flex-wrap tk:gap-x-10 tk:gap-y-2">
        {total(t('check.yourResult'), day.marked_result)}
        {total(t('check.brokerResult'), day.broker_result)}
      </div>
      {differences.length > 0 && (
        <Part title={t('check.differences', { count: differences.length })}>
          <ul className="tk:divide-y">
            {differences.slice(0, shown).map(({ trade, held }) => (
              <Decision
                key={held.mark_id}
                mark={held}
                options={held.imported ? ['keep', 'correct'] : ['keep', 'correct', 'add']}
                {...choosing}
              >
                <TradeLine trade={held} lead={t('check.yours')} />
                <TradeLine trade={trade} lead={t('check.broker')} />
              </Decision>
            ))}
          </ul>
        </Part>
      )}
      {missing.length > 0 && (
        <Part title={t('check.missing', { count: missing.length })}>
          <ul className="tk:divide-y">
            {missing.slice(0, shown).map((mark) => (
              <Decision key={mark.mark_id} mark={mark} options={['keep', 'remove']} {...choosing}>
                <TradeLine trade={mark} />
              </Decision>
            ))}
          </ul>
        </Part>
      )}
      {Math.max(differences.length, missing.length) > shown && (
        <Button variant="secondary" size="sm" onClick={() => setShown(shown + PAGE)}>
          {t('check.more')}
        </Button>
      )}
      {unmarked.count > 0 && (
        <Part title={t('check.unmarked', unmarked)}>
          <TradeLines trades={unmarked.first} count={unmarked.count} />
        </Part>
      )}
      {matches.count > 0 && (
        <Part title={t('check.matches', matches)}>
          <TradeLines trades={matches.first.map(({ trade }) => trade)} count={matches.count} />
        </Part>
      )}
    </div>
  );
}
