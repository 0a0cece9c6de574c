import type { TrackerDay } from '@app/api/contract';
import { BalancePanel, StakePanel } from '@app/tracker-kit/react';
import { Badge } from '@app/ui';
import { CloudCheck, CloudOff, CloudUpload } from 'lucide-react';
import type { ReactElement, ReactNode, Ref } from 'react';
import { store, useStored } from '../../session/stored.ts';
import type { DayState } from './use-day.ts';

interface RunningDayProps {
  day: TrackerDay;
  state: DayState;
  notice: ReactNode;
  panelRef: Ref<HTMLElement>;
}

function SaveStatus({ saving, rollbacks, read }: DayState): ReactElement {
  if (saving)
    return (
      <Badge>
        <CloudUpload />
        Saving
      </Badge>
    );
  if (rollbacks.length > 0)
    return (
      <Badge tone="loss">
        <CloudOff />
        Check the day
      </Badge>
    );
  if (read.error)
    return (
      <Badge tone="warning">
        <CloudOff />
        Offline
      </Badge>
    );
  return (
    <Badge>
      <CloudCheck />
      Saved
    </Badge>
  );
}

export function RunningDay({ day, state, notice, panelRef }: RunningDayProps): ReactElement {
  const shortcuts = useStored('shortcuts') !== 'off';
  return (
    <>
      <StakePanel
        ref={panelRef}
        className="outline-none"
        day={day}
        onMark={(mark) => void state.queue.push(day, { kind: 'mark', mark })}
        onUndo={() => void state.queue.push(day, { kind: 'undo' })}
        shortcuts={shortcuts}
        onShortcutsChange={(on) => store('shortcuts', on ? 'on' : 'off')}
        status={<SaveStatus {...state} />}
        notice={notice}
      />
      <BalancePanel day={day} />
    </>
  );
}
