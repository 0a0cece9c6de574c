import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../actions/button.tsx';
import { Select } from '../forms/select.tsx';
import { TextField } from '../forms/text-field.tsx';
import { t } from '../messages.ts';

const PAGE_SIZES = ['5', '15', '25', '50', '100'].map((size) => ({ value: size, label: size }));

interface TablePagerProps {
  page: number;
  pageSize: number;
  lastPage: number;
  onPageChange: (page: number) => void;
  onPageSizeChange: (pageSize: number) => void;
}

export function TablePager({
  page,
  pageSize,
  lastPage,
  onPageChange,
  onPageSizeChange,
}: TablePagerProps): ReactElement {
  const [draft, setDraft] = useState<string>();

  function go(wanted: number): void {
    const next = Math.min(lastPage, Math.max(1, wanted));
    if (!Number.isNaN(next) && next !== page) onPageChange(next);
  }

  function commit(): void {
    if (draft !== undefined) go(Number.parseInt(draft.normalize('NFKC').replace(/[\s,]/g, ''), 10));
    setDraft(undefined);
  }

  return (
    <div className="ui:flex ui:flex-wrap ui:items-center ui:justify-between ui:gap-3 ui:border-t ui:px-4 ui:py-3 ui:text-sm ui:whitespace-nowrap ui:text-muted ui:sm:px-5">
      <div className="ui:flex ui:items-center ui:gap-2">
        <span aria-hidden className="ui:max-sm:hidden">
          {t('rowsPerPage')}
        </span>
        <Select
          label={t('rowsPerPage')}
          hideLabel
          className="ui:w-20"
          options={PAGE_SIZES}
          placeholder={String(pageSize)}
          value={String(pageSize)}
          onValueChange={(size) => onPageSizeChange(Number(size))}
        />
      </div>
      {/* The arrows stay focusable at either end, so paging by keyboard never drops the focus. */}
      <div className="ui:flex ui:items-center ui:gap-1.5">
        <Button
          variant="ghost"
          size="icon"
          aria-label={t('previousPage')}
          aria-disabled={page <= 1}
          onClick={() => go(page - 1)}
        >
          <ChevronLeft className="ui:rtl:-scale-x-100" />
        </Button>
        <TextField
          label={t('pageNumber', { last: lastPage })}
          hideLabel
          numeric
          inputMode="numeric"
          autoComplete="off"
          className={lastPage > 999 ? 'ui:w-20' : 'ui:w-14'}
          value={draft ?? String(page)}
          onChange={(event) => setDraft(event.target.value)}
          onBlur={commit}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            commit();
          }}
        />
        <span aria-hidden className="ui:tabular-nums">
          {t('ofPages', { last: lastPage })}
        </span>
        <Button
          variant="ghost"
          size="icon"
          aria-label={t('nextPage')}
          aria-disabled={page >= lastPage}
          onClick={() => go(page + 1)}
        >
          <ChevronRight className="ui:rtl:-scale-x-100" />
        </Button>
      </div>
    </div>
  );
}
