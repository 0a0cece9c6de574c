import { entriesOf, type AnyMark, type DayChange } from '@app/tracker-kit';
import {
  BalancePanel,
  MarkEditor,
  MarkList,
  SignalStrip,
  TradePanel,
  type EditorSubject,
} from '@app/tracker-kit/react';
import { assetName, followSignals, type Signal } from '@app/tracker-kit/signals';
import { useState, type ReactElement, type ReactNode } from 'react';
import { dayWith } from '../../packages/tracker-kit/test/busy-day.ts';
import { timeOf, withChanges } from '../../packages/tracker-kit/test/example-days.ts';
import { NOW } from '../../packages/tracker-kit/test/example-signals.ts';

const MORNING = dayWith(
  { marking_type: 'complete', asset: 'EUR/USD OTC', direction: 'up' },
  { marking_type: 'loss', asset: 'GBP/JPY', direction: 'down' },
  { marking_type: 'complete', asset: 'GBP/JPY', direction: 'down' },
);

interface RunningDayProps {
  start?: typeof MORNING;
  /** With these, the one to follow stands above the next stake. */
  signals?: readonly Signal[];
  /** Stands beside the list of trades. */
  children?: ReactNode;
}

/** The views of a running day composed as the app composes them, with the day kept in memory. */
export function RunningDay({ start = MORNING, signals, children }: RunningDayProps): ReactElement {
  const [day, setDay] = useState(start);
  const [subject, setSubject] = useState<EditorSubject | null>(null);
  const [position, setPosition] = useState(day.marks.length + 1);
  const [skipped, setSkipped] = useState<string[]>([]);
  const [sound, setSound] = useState(true);

  const wanted = signals?.filter(({ id }) => !skipped.includes(id)) ?? [];
  const following = followSignals(wanted, day.marks, NOW);
  const taking = following?.takesMark ? following.signal : undefined;

  function change(made: DayChange): null {
    setDay(withChanges(day, made));
    return null;
  }

  function add(mark: AnyMark): null {
    setPosition(position + 1);
    return change({ type: 'add', mark: { id: `m${position}`, at: timeOf(position), ...mark } });
  }

  return (
    <div className="grid grid-cols-1 gap-2 md:gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
      <TradePanel
        day={day}
        assets={['EUR/USD OTC', 'GBP/JPY', 'BTC/USD']}
        signal={taking && { ...taking, asset: assetName(taking) }}
        header={
          signals && (
            <div className="rounded-t-[inherit] border-b border-border">
              <SignalStrip
                following={following}
                now={NOW}
                connection="live"
                sound={sound}
                onSoundChange={setSound}
                onSkip={(id) => setSkipped([...skipped, id])}
              />
            </div>
          )
        }
        onMark={add}
        onUndo={() => change({ type: 'remove', mark_id: day.marks.at(-1)!.id })}
        onMore={(action, terms) => setSubject({ action, terms })}
      />
      <BalancePanel day={day} foldsOnPhone />
      <MarkList entries={entriesOf(day)} onSelect={(mark) => setSubject({ mark })} />
      {children}
      {subject && (
        <MarkEditor
          day={day}
          subject={subject}
          onAdd={add}
          onCorrect={change}
          onClose={() => setSubject(null)}
        />
      )}
    </div>
  );
}
