import { formatList } from '@app/messages/formats';
import { Button, Card, CardContent, EmptyState, PageFrame, Skeleton, Stat, toast } from '@app/ui';
import { Download, ListFilter, X } from 'lucide-react';
import { useId, useState, type ReactElement } from 'react';
import { exportPayments, usePayments } from '../../../api/resources/admin-payments.ts';
import { useAction } from '../../../api/use-action.ts';
import { formatSum } from '../parts/formats.ts';
import { PagedTable } from '../parts/paged-table.tsx';
import { searchNow, useTableQuery } from '../parts/use-table-query.ts';
import { t } from './messages.ts';
import { paymentColumns } from './payment-columns.tsx';
import { filtersIn, NO_FILTERS, PaymentFilters } from './payment-filters.tsx';

export default function PaymentsPage(): ReactElement {
  const { table, filters: params, setFilters } = useTableQuery(25);
  const { page, pageSize, search } = table.query;
  const filters = filtersIn(params);
  const count = Object.values(filters).filter(Boolean).length;
  const read = usePayments({ ...filters, search, page_number: page, per_page: pageSize });
  const list = read.error || read.isLoading ? undefined : read.data;
  const filtersId = useId();
  const [isOpen, setIsOpen] = useState(false);
  const [exportMatches, exporting] = useAction(async () => {
    await exportPayments({ ...filters, search: searchNow() });
    toast.success(t('exported'));
  });

  const net = list?.sums.length ? formatList(list.sums.map(formatSum)) : '—';
  return (
    <PageFrame title={t('title')} description={t('description')}>
      <Card>
        <CardContent className="flex flex-col gap-4">
          <div className="flex flex-wrap items-center justify-between gap-2">
            <Stat
              size="lg"
              label={list ? t('net', { total: list.total }) : t('net.none')}
              value={list || read.error ? net : <Skeleton className="h-9 w-32" />}
            />
            <div className="flex flex-wrap gap-2">
              <Button
                className="md:hidden"
                variant="secondary"
                aria-expanded={isOpen}
                aria-controls={filtersId}
                onClick={() => setIsOpen(!isOpen)}
              >
                <ListFilter />
                {t('filters', { count })}
              </Button>
              {count > 0 && (
                <Button variant="ghost" onClick={() => setFilters(NO_FILTERS)}>
                  <X />
                  {t('clear')}
                </Button>
              )}
            </div>
          </div>
          <PaymentFilters
            id={filtersId}
            className={isOpen ? '' : 'max-md:hidden'}
            filters={filters}
            choices={read.data}
            onChange={setFilters}
          />
        </CardContent>{' '}
      </Card>
      <PagedTable
        {...table}
        read={read}
        label={t('title')}
        searchLabel={t('search')}
        columns={paymentColumns()}
        failure={t('failure')}
        empty={
          <EmptyState
            title={t(count > 0 || search ? 'empty.filtered' : 'empty')}
            description={t('empty.text')}
          />
        }
        toolbar={
          <Button variant="secondary" loading={exporting} onClick={exportMatches}>
            <Download />
            {t('export')}
          </Button>
        }
      />
    </PageFrame>
  );
}
