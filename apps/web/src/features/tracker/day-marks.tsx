import { entriesOf, type RecordedMark } from '@app/tracker-kit';
import { LimitBadges, MarkList, TwinNotice, type EditorSubject } from '@app/tracker-kit/react';
import { useCallback, useMemo, type ReactElement } from 'react';
import type { DeviceDay } from '../../offline/use-day.ts';
import { reported, type DayActions } from './day-actions.ts';
import type { DayLimits } from './plan/use-limits.ts';

export interface DayMarksProps {
  day: DeviceDay;
  actions: DayActions;
  breaches: DayLimits['breaches'];
  onOpen: (subject: EditorSubject) => void;
}

export function DayMarks({ day, actions, breaches, onOpen }: DayMarksProps): ReactElement {
  const entries = useMemo(() => entriesOf(day), [day]);
  const edit = useCallback((mark: RecordedMark) => onOpen({ mark }), [onOpen]);
  return (
    <>
      <TwinNotice
        entries={entries}
        onKeepBoth={(marks) => void reported(actions.keepBoth(marks))}
        onRemove={({ id }) => void reported(actions.correct({ type: 'remove', mark_id: id }))}
      />
      <MarkList
        entries={entries}
        onSelect={edit}
        badgesFor={({ id }) => breaches.has(id) && <LimitBadges kinds={breaches.get(id)} />}
      />
    </>
  );
}
