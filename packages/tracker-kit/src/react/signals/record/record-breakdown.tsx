import { Button, Card, SegmentedControl } from '@app/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { formatPeriod } from '../../../dates.ts';
import type { RecordRow, RecordSummary } from '../../../signals/record/totals.ts';
import { Figure, percent, Result } from '../../figures.tsx';
import { t as signalText } from '../messages.ts';
import { t } from './messages.ts';
import { RateBar } from './rate-bar.tsx';

export interface RecordBreakdownProps {
  summary: RecordSummary;
  className?: string;
}

const FACETS = ['by_month', 'by_asset', 'by_hour'] as const;
const PAGE = 24;

type Facet = (typeof FACETS)[number];

function nameOf(facet: Facet, key: string): string {
  if (facet === 'by_month') return formatPeriod('Month', `${key}-01`);
  return facet === 'by_hour' ? `${key}:00` : key;
}

function Row({ name, row: { totals, rates } }: { name: string; row: RecordRow }): ReactElement {
  const { interval } = rates;
  const fact = (label: string, figure: ReactNode, under?: ReactNode): ReactElement => (
    <div className="tk:last:text-end tk:nth-2:text-end">
      <dt className="tk:text-xs tk:text-muted">{label}</dt>
      <dd className="tk:m-0">{figure}</dd>
      {under && <dd className="tk:text-xs tk:text-muted">{under}</dd>}
    </div>
  );
  return (
    <li className="tk:grid tk:items-center tk:gap-x-6 tk:gap-y-1 tk:px-4 tk:py-3 tk:not-last:border-b tk:sm:px-5 tk:@2xl:grid-cols-[9rem_1fr_20rem]">
      <p className="tk:flex tk:flex-wrap tk:items-baseline tk:justify-between tk:gap-x-3 tk:@2xl:flex-col">
        <Figure className="tk:font-semibold tk:wrap-anywhere">{name}</Figure>
        <span className="tk:text-xs tk:text-muted">{t('signals', { count: totals.signals })}</span>
      </p>
      <RateBar rates={rates} />
      <dl className="tk:grid tk:grid-cols-[1.5fr_1fr_1fr] tk:gap-x-2 tk:wrap-anywhere">
        {fact(
          t('rowFirst'),
          <Figure className="tk:font-semibold">{percent(rates.win_percent)}</Figure>,
          interval && (
            <Figure>
              {t('rowInterval', {
                low: percent(interval.low_percent),
                high: percent(interval.high_percent),
              })}
            </Figure>
          ),
        )}
        {fact(t('rowFlat'), <Result bare amount={totals.flat_net} />)}
        {fact(
          t('rowGales'),
          <Result bare amount={rates.gale_net} />,
          <Figure>{percent(rates.gale_win_percent)}</Figure>,
        )}
      </dl>
    </li>
  );
}

/** The record by month, asset or hour, each row with its own interval. */
export function RecordBreakdown({ summary, className }: RecordBreakdownProps): ReactElement {
  const [facet, setFacet] = useState<Facet>('by_month');
  const [pages, setPages] = useState(1);
  const rows = {
    by_month: summary.by_month.toReversed(),
    by_asset: summary.by_asset.toSorted((a, b) => b.totals.signals - a.totals.signals),
    by_hour: summary.by_hour,
  }[facet];
  return (
    <Card flush title={t('breakdown')} description={t('breakdownAbout')} className={className}>
      <div className="tk:border-b tk:px-4 tk:py-3 tk:sm:px-5">
        <SegmentedControl
          hideLabel
          label={t('by')}
          className="tk:max-w-sm"
          options={FACETS.map((value) => ({ value, label: t(value) }))}
          value={facet}
          onValueChange={setFacet}
        />
      </div>
      <ul className="tk:@container tk:text-sm">
        {rows.slice(0, pages * PAGE).map((row) => (
          <Row key={row.key} name={nameOf(facet, row.key)} row={row} />
        ))}
      </ul>
      {rows.length > pages * PAGE && (
        <div className="tk:border-t tk:p-2">
          <Button fullWidth variant="ghost" onClick={() => setPages(pages + 1)}>
            {signalText('showMore', { count: rows.length - pages * PAGE })}
          </Button>
        </div>
      )}
    </Card>
  );
}
