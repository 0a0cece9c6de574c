import { REQUIRED_FIELDS, type ColumnMapping, type SavedMapping } from '@app/tracker-kit';
import type { MappingDraft } from '@app/tracker-kit/react';
import type { StatementAnswers, StatementFault } from '@app/tracker-kit/statements';
import { useState } from 'react';
import useSWR from 'swr';
import { useRecord } from '../../offline/use-record.ts';
import { t } from './messages.ts';
import type { StatementFile } from './statement-file.ts';
import type { Opened, Outlined, Reading } from './statement-worker.ts';

type Answers = StatementAnswers & { sheet?: string | undefined };

export interface StatementState {
  opened: Opened | undefined;
  /** Why the file cannot be opened at all. */
  failure: string | undefined;
  /** Set while the columns are being matched by hand. */
  draft: MappingDraft | undefined;
  setDraft: (draft: MappingDraft) => void;
  /** Ends the matching, and answers with what to keep for next time. */
  settle: () => SavedMapping | undefined;
  answers: Answers;
  setAnswers: (answers: Answers) => void;
  doubts: StatementFault[];
  /** Undefined until the required columns are known. */
  reading: Reading | undefined;
  /** The last that was made, which while `isReading` is of an earlier `reading`. */
  outlined: Outlined | undefined;
  isReading: boolean;
}

const IN_WORKER = {
  keepPreviousData: true,
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  shouldRetryOnError: false,
};

const NO_COLUMNS: MappingDraft = { broker: '', columns: {}, result_kind: '' };

function whole({ result_kind, ...draft }: MappingDraft): ColumnMapping | undefined {
  const isWhole = REQUIRED_FIELDS.every((field) => field in draft.columns);
  return result_kind && isWhole ? { ...draft, result_kind } : undefined;
}

export const isQuestion = ({ code }: StatementFault): boolean =>
  code === 'date_order' || code === 'decimal_mark' || code === 'currency';

/** Takes one file from its bytes to its trades, with the trader's columns and answers. */
export function useStatement(file: StatementFile, savedMappings: SavedMapping[]): StatementState {
  const { shelf } = useRecord();
  // As they were when the file was chosen: saving this file's own must not open it again.
  const [saved] = useState(savedMappings);
  const [given, setGiven] = useState<Answers>(() => ({
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  }));
  const [answered, setAnswered] = useState<StatementFault[]>([]);
  const [byHand, setByHand] = useState<{ draft: MappingDraft; isSettled: boolean }>();

  const { sheet, ...rest } = given;
  const opening = useSWR(
    [file.id, 'open', sheet],
    () => file.ask('open', { sheet, saved }),
    IN_WORKER,
  );
  const opened = opening.data && 'header' in opening.data ? opening.data : undefined;
  const current = byHand?.draft ?? opened?.mapping ?? NO_COLUMNS;
  const isMatching = byHand ? !byHand.isSettled : !opened?.mapping;
  // A name that is still being typed must not read the file again at each key.
  const mapping = whole(isMatching ? { ...current, broker: '' } : current);

  const zoneDraft = `import zone ${current.broker}`;
  const answers = { fileTimeZone: isMatching ? undefined : shelf.draft(zoneDraft), ...rest };
  const reading = opened && mapping && !opening.isLoading ? { sheet, mapping, answers } : undefined;
  const read = useSWR(
    reading ? [file.id, 'outline', reading] : null,
    ([, , input]) => file.ask('outline', input),
    IN_WORKER,
  );
  const outlined = reading && read.data;
  const fault = outlined?.fault;
  const doubts = fault && isQuestion(fault) ? [...answered, fault] : answered;

  const refusal = opening.data && 'reason' in opening.data ? opening.data.reason : undefined;
  return {
    opened,
    failure: opening.error || read.error ? t('readerFailed') : refusal,
    draft: opened && isMatching ? current : undefined,
    setDraft: (draft) => setByHand({ draft, isSettled: false }),
    settle() {
      const named = whole({ ...current, broker: current.broker.trim() });
      if (!named || !opened) return undefined;
      setByHand({ draft: named, isSettled: true });
      if (rest.fileTimeZone) void shelf.keepDraft(`import zone ${named.broker}`, rest.fileTimeZone);
      return {
        ...named,
        header: opened.header.slice(0, 200).map((heading) => heading.slice(0, 200)),
      };
    },
    answers: { ...answers, sheet: sheet ?? opened?.sheet ?? undefined },
    setAnswers({ sheet: chosen, ...next }) {
      const isOtherSheet = chosen !== (sheet ?? opened?.sheet ?? undefined);
      if (isOtherSheet) setByHand(undefined);
      if (!isMatching && next.fileTimeZone) void shelf.keepDraft(zoneDraft, next.fileTimeZone);
      setAnswered(isOtherSheet ? [] : doubts);
      setGiven(isOtherSheet ? { timeZone: next.timeZone, sheet: chosen } : { ...next, sheet });
    },
    doubts,
    reading,
    outlined,
    isReading: opening.isLoading || read.isLoading,
  };
}
