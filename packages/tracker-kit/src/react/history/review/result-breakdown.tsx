import { formatList } from '@app/messages/formats';
import { Badge, Button, Card, CardContent, CardFooter, SegmentedControl } from '@app/ui';
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { useState, type ReactElement } from 'react';
import { edgeOf, type Edge } from '../../../review/edge.ts';
import { DIMENSIONS, POOLED, type Dimension, type TradeFilter } from '../../../review/groups.ts';
import type { Review } from '../../../review/review.ts';
import { tradesIn, type Group } from '../../../review/tally.ts';
import { MIN_TRADES_FOR_WIN_RATE } from '../../../statistics.ts';
import { percent, Result } from '../../figures.tsx';
import { EdgeBar, EdgeLegend } from './edge-bar.tsx';
import { groupName } from './group-name.ts';
import { t } from './messages.ts';
import { RowLink, type Linked } from './row-link.tsx';

export interface ResultBreakdownProps extends Linked<TradeFilter> {
  by: Review['by'];
  /** What the rows are, when the caller holds that state. */
  dimension?: Dimension | undefined;
  /** What they are at first, when it holds its own state. */
  defaultDimension?: Dimension;
  onDimensionChange?: (dimension: Dimension) => void;
  className?: string;
}

interface Row {
  group: Group;
  name: string;
  edge: Edge | null;
}

const FIRST_ROWS = 8;
const TONES = { above: 'gain', below: 'loss', unclear: 'neutral', few: 'neutral' } as const;

function lessonOf(rows: Row[]): string {
  const namesOf = (verdict: Edge['verdict']): string =>
    formatList(rows.filter(({ edge }) => edge?.verdict === verdict).map(({ name }) => name));
  const [above, below] = [namesOf('above'), namesOf('below')];
  if (above && below) return t('breakdown.both', { above, below });
  if (above) return t('breakdown.above', { names: above });
  return below ? t('breakdown.below', { names: below }) : t('breakdown.none');
}

function Cells({ group, name, edge }: Row): ReactElement {
  return (
    <>
      <span className="tk:flex tk:flex-wrap tk:items-baseline tk:gap-x-2 tk:@2xl:row-span-2 tk:@2xl:flex-col">
        <span className="tk:font-medium tk:wrap-anywhere">{name}</span>{' '}
        <span className="tk:text-xs tk:text-muted">
          {t('trades', { trades: tradesIn(group), ties: group.ties })}
        </span>
      </span>{' '}
      <Result
        amount={group.result}
        className="tk:text-end tk:whitespace-nowrap tk:@2xl:col-start-3"
      />{' '}
      {edge && <EdgeBar edge={edge} className="tk:@2xl:col-start-2 tk:@2xl:row-start-1" />}
      {edge && (
        <Badge tone={TONES[edge.verdict]} className="tk:justify-self-end tk:@2xl:col-start-3">
          {t('verdict', { verdict: edge.verdict })}
        </Badge>
      )}{' '}
      <span className="tk:col-span-full tk:flex tk:flex-wrap tk:gap-x-2 tk:text-xs tk:text-muted tk:tabular-nums tk:@2xl:col-[2] tk:@2xl:row-start-2">
        <span className="tk:font-medium tk:text-text">
          {edge
            ? t('breakdown.rate', { percent: percent(edge.win_percent) })
            : t('breakdown.onlyTies')}
        </span>{' '}
        {edge && (
          <span>
            {t('breakdown.range', {
              low: Math.floor(Number(edge.low_percent)),
              high: Math.ceil(Number(edge.high_percent)),
              needed: percent(edge.break_even_percent),
            })}
          </span>
        )}
      </span>
    </>
  );
}

/** Results by asset, hour and so on, each win rate set against break-even. With no trades it draws nothing. */
export function ResultBreakdown(props: ResultBreakdownProps): ReactElement | null {
  const [dimension, setDimension] = useControllableState({
    prop: props.dimension,
    defaultProp: props.defaultDimension ?? 'asset',
    onChange: props.onDimensionChange,
    caller: 'ResultBreakdown',
  });
  const [unfolded, setUnfolded] = useState<Dimension | null>(null);
  const rows = props.by[dimension].map((group) => ({
    group,
    name: groupName(dimension, group.key),
    edge: edgeOf(group),
  }));
  if (rows.length === 0) return null;
  const shown = unfolded === dimension ? rows : rows.slice(0, FIRST_ROWS);

  return (
    <Card flush title={t('breakdown')} description={lessonOf(rows)} className={props.className}>
      <CardContent className="tk:@container">
        <SegmentedControl
          hideLabel
          label={t('breakdown.by')}
          className="tk:border-b tk:p-4 tk:sm:px-5 tk:@max-md:[&_label]:basis-3/10"
          options={DIMENSIONS.map((name) => ({ value: name, label: t('name', { name }) }))}
          value={dimension}
          onValueChange={setDimension}
        />
        <ul
          aria-label={t('name', { name: dimension })}
          className="tk:grid tk:grid-cols-[minmax(0,1fr)_auto] tk:*:col-span-full tk:*:grid tk:*:grid-cols-subgrid tk:@2xl:grid-cols-[minmax(0,2fr)_minmax(0,4fr)_auto]"
        >
          {shown.map((row) => (
            <RowLink
              key={row.group.key}
              href={row.group.key === POOLED ? null : props.hrefOf({ [dimension]: row.group.key })}
              linkComponent={props.linkComponent}
              className="tk:col-span-full tk:grid tk:grid-cols-subgrid tk:items-center tk:gap-x-4 tk:gap-y-1 tk:@2xl:gap-x-6"
            >
              <Cells {...row} />
            </RowLink>
          ))}
        </ul>
        {shown.length < rows.length && (
          <div className="tk:border-t tk:p-2">
            <Button fullWidth variant="ghost" onClick={() => setUnfolded(dimension)}>
              {t('showAll', { count: rows.length })}
            </Button>
          </div>
        )}
      </CardContent>
      <CardFooter>
        <div className="tk:flex tk:flex-col tk:gap-1.5 tk:text-xs tk:text-muted">
          <EdgeLegend />
          {dimension === 'payout' && <p className="tk:m-0">{t('breakdown.estimates')}</p>}
          <p className="tk:m-0">{t('breakdown.caution', { count: MIN_TRADES_FOR_WIN_RATE })}</p>
        </div>
      </CardFooter>
    </Card>
  );
}
