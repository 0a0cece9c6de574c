import type { MoveInResult } from '@app/api/contract';
import type { MemberRow } from '@app/tracker-kit/statements';
import { useEffect, useRef, useState } from 'react';
import { MEMBERS_PER_CALL, moveIn } from '../../../api/resources/admin-move-in.ts';

export interface Run {
  kind: 'preview' | 'move';
  /** The rows that are sent, and the answers so far, in the same order. */
  rows: MemberRow[];
  results: MoveInResult[];
  status: 'running' | 'stopped' | 'done';
  error?: unknown;
}

export interface Runner {
  run: Run | null;
  /** With the results of a run that stopped, it goes on from there. */
  start: (from: Pick<Run, 'kind' | 'rows' | 'results'>) => Promise<void>;
  clear: () => void;
}

/** Sends the rows a batch at a time, until they are done, one fails or the page is left. */
export function useRun(onMoved: () => void): Runner {
  const [run, setRun] = useState<Run | null>(null);
  const turn = useRef(0);
  useEffect(() => () => void (turn.current += 1), []);

  async function start({
    kind,
    rows,
    results: earlier,
  }: Pick<Run, 'kind' | 'rows' | 'results'>): Promise<void> {
    const own = (turn.current += 1);
    let results = earlier;
    const report = (status: Run['status'], error?: unknown): void => {
      if (own === turn.current) setRun({ kind, rows, results, status, error });
    };
    try {
      while (results.length < rows.length && own === turn.current) {
        report('running');
        const members = rows
          .slice(results.length, results.length + MEMBERS_PER_CALL)
          .map(({ email, first_name, last_name, days_left, telegram_id }) => ({
            email,
            first_name,
            last_name,
            days_left,
            telegram_id,
          }));
        results = [...results, ...(await moveIn(members, kind === 'preview'))];
      }
      report('done');
    } catch (error) {
      report('stopped', error);
    }
    if (kind === 'move') onMoved();
  }

  function clear(): void {
    turn.current += 1;
    setRun(null);
  }
  return { run, start, clear };
}
