import { FIRST_DATE, LAST_DATE, periodRange } from '@app/tracker-kit';
import { NoteList } from '@app/tracker-kit/react';
import { DatePicker } from '@app/ui';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useNotes } from '../../api/resources/review.ts';
import { useAccount } from '../../offline/use-account.ts';
import { trackerOn } from '../../paths.ts';
import { DateNote } from '../../reports/date-note.tsx';
import { RouterLink } from '../../routing/router-link.tsx';
import { t } from './messages.ts';
import { pagingOf } from './paging.tsx';
import type { HistoryAddress } from './use-history-address.ts';

const TYPING_PAUSE_MS = 250;

interface NotesViewProps {
  address: HistoryAddress;
  onSaved: () => void;
}

export function NotesView({ address, onSaved }: NotesViewProps): ReactElement {
  const { period, date, search, show } = address;
  const { id } = useAccount();
  const [typed, setTyped] = useState(search);
  const ask = useEffectEvent(() => typed.trim() !== search && show({ search: typed.trim() }));
  useEffect(() => {
    const timer = setTimeout(() => ask(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const read = useNotes({ account_id: id, ...(search ? { search } : periodRange(period, date)) });

  return (
    <div className="grid grid-cols-1 items-start gap-4 md:gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
      <NoteList
        notes={read.data?.flatMap(({ notes }) => notes)}
        search={typed}
        onSearchChange={setTyped}
        hrefOf={trackerOn}
        linkComponent={RouterLink}
        {...pagingOf(read, t('notesFailed'))}
      />
      <div className="flex flex-col gap-3">
        <DatePicker
          label={t('noteDate')}
          min={FIRST_DATE}
          max={LAST_DATE}
          value={date}
          onValueChange={(next) => show({ date: next })}
        />
        <DateNote
          key={`${id} ${date}`}
          date={date}
          onSaved={() => {
            void read.mutate();
            onSaved();
          }}
        />
      </div>
    </div>
  );
}
