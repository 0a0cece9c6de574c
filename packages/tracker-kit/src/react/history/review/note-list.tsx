import { Card, EmptyState, TextField } from '@app/ui';
import { NotebookPen, Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate, weekdayOf } from '../../../dates.ts';
import { groupName } from './group-name.ts';
import { t } from './messages.ts';
import { PagedRows, type Paged } from './paged-rows.tsx';
import { RowLink, type Linked } from './row-link.tsx';

export interface NoteListProps extends Paged, Linked<string> {
  /** Newest first. Left out while they load. */
  notes: readonly { date: string; note: string }[] | undefined;
  search: string;
  onSearchChange: (search: string) => void;
  className?: string;
}

const MAX_SEARCH_LENGTH = 200;

/** Notes under a search box, each a link to its day. */
export function NoteList(props: NoteListProps): ReactElement {
  const { notes, search } = props;
  const empty = search.trim() ? (
    <EmptyState icon={<Search />} headingLevel={3} title={t('notes.noMatch')} />
  ) : (
    <EmptyState
      icon={<NotebookPen />}
      headingLevel={3}
      title={t('notes.empty')}
      description={t('notes.emptyWhy')}
    />
  );
  return (
    <Card flush title={t('notes')} className={props.className}>
      <div className="tk:border-b tk:p-4 tk:sm:px-5">
        <TextField
          hideLabel
          type="search"
          label={t('notes.search')}
          placeholder={t('notes.search')}
          hint={t('notes.searchHint')}
          startAdornment={<Search className="tk:size-4" />}
          maxLength={MAX_SEARCH_LENGTH}
          value={search}
          onChange={(event) => props.onSearchChange(event.target.value)}
        />
      </div>
      <PagedRows {...props} count={notes?.length} empty={empty}>
        <ol className="tk:list-none">
          {notes?.map(({ date, note }) => (
            <RowLink
              key={date}
              href={props.hrefOf(date)}
              linkComponent={props.linkComponent}
              className="tk:flex tk:flex-col tk:gap-0.5"
            >
              <span className="tk:text-xs tk:font-medium tk:text-muted">
                {t('dayName', {
                  weekday: groupName('weekday', weekdayOf(date)),
                  date: formatDate(date),
                })}
              </span>{' '}
              <span translate="no" dir="auto" className="tk:whitespace-pre-wrap tk:wrap-anywhere">
                {note}
              </span>
            </RowLink>
          ))}
        </ol>
      </PagedRows>
    </Card>
  );
}
