import { addDays, formatDate } from '@app/tracker-kit';
import { Badge, CellText, DataTable, TableFilter, type DataTableColumn } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { t } from './messages.ts';
import { GROUPS, losesTelegramId, reasonFor, type Line } from './report-lines.ts';

const FILTERS = ['all', ...GROUPS, 'noted'] as const;
const TONES = {
  created: 'accent',
  days_added: 'accent',
  unchanged: 'neutral',
  skipped: 'warning',
} as const;

const nameOf = ({ row }: Line): string => `${row.first_name} ${row.last_name}`.trim();

const columns = (today: string): DataTableColumn<Line>[] => [
  {
    header: t('member'),
    cell: (line) => (
      <CellText tone="strong" detail={nameOf(line)}>
        {line.row.email || '—'}
      </CellText>
    ),
  },
  { header: t('row'), numeric: true, cell: ({ row }) => row.number },
  {
    header: t('days'),
    cell: ({ row: { days_left: count } }) =>
      count > 0 ? (
        <CellText detail={t('days.until', { date: formatDate(addDays(today, count - 1)) })}>
          {t('count', { count })}
        </CellText>
      ) : (
        '—'
      ),
  },
  {
    header: t('result'),
    onPhone: 'wide',
    cell: (line) => (
      <CellText fill detail={reasonFor(line)}>
        <Badge tone={TONES[line.group]}>{t(`result.${line.group}`)}</Badge>
      </CellText>
    ),
  },
];

export function ReportTable({ lines, today }: { lines: Line[]; today: string }): ReactElement {
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all');
  const [query, setQuery] = useState({ page: 1, pageSize: 10, search: '' });
  const { page, pageSize } = query;
  const search = query.search.trim().toLowerCase();
  const shown = lines
    .filter(
      (line) =>
        filter === 'all' || (filter === 'noted' ? losesTelegramId(line) : line.group === filter),
    )
    .filter(
      (line) => !search || `${nameOf(line)} ${line.row.email}`.toLowerCase().includes(search),
    );
  return (
    <DataTable
      label={t('rows')}
      searchLabel={t('search')}
      columns={columns(today)}
      rows={shown.slice((page - 1) * pageSize, page * pageSize)}
      rowKey={({ row }) => row.number}
      query={query}
      onQueryChange={setQuery}
      totalPages={Math.ceil(shown.length / pageSize)}
      toolbar={
        <TableFilter
          label={t('filter')}
          summary={t('total', { total: shown.length })}
          options={FILTERS.map((value) => ({ value, label: t(`group.${value}`) }))}
          value={filter}
          onValueChange={(value) => {
            setFilter(value);
            setQuery({ ...query, page: 1 });
          }}
        />
      }
    />
  );
}
