import { Alert, Card, CardContent, Skeleton, Stat } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { formatDate } from '../../dates.ts';
import { MAX_MARKS } from '../../day.ts';
import { brokerName } from '../../statements/formats.ts';
import type { ImportReview } from '../../statements/import-plan.ts';
import type { StatementOutline } from '../../statements/outline.ts';
import { useMoney } from '../currency.tsx';
import { NO_FIGURE, toneOf } from '../figures.tsx';
import { dateSpan } from './date-span.ts';
import { t } from './messages.ts';
import { FirstTrades } from './trade-line.tsx';

export interface StatementPreviewProps {
  broker: string;
  /** From `outlineOf`. Left out while a question or a fault stops the file from being read. */
  outline: StatementOutline | undefined;
  /** From `reviewImport`. Undefined while it is on its way, and null if it could not be had. */
  review: Pick<ImportReview, 'fresh' | 'held' | 'differing' | 'overfull'> | null | undefined;
  /** Small buttons at the foot. */
  actions?: ReactNode;
  /** The questions and warnings. */
  children?: ReactNode;
}

const counted = (count: number): string => t('count', { count });

/** What a file holds, and how much of it the account has already. */
export function StatementPreview({
  broker,
  outline,
  review,
  actions,
  children,
}: StatementPreviewProps): ReactElement {
  const money = useMoney();
  const pending = review === null ? NO_FIGURE : <Skeleton className="tk:h-7 tk:w-14" />;
  return (
    <Card title={brokerName(broker)} description={outline && dateSpan(outline.from, outline.to)}>
      <CardContent className="tk:flex tk:flex-col tk:gap-5">
        {outline && (
          <div className="tk:flex tk:flex-wrap tk:gap-x-6 tk:gap-y-4 tk:*:min-w-max tk:*:flex-[1_1_7rem] tk:max-md:*:basis-[40%]">
            <Stat
              label={t('net')}
              value={money(outline.net, { signed: true })}
              tone={toneOf(outline.net)}
            />
            <Stat
              label={t('trades')}
              value={counted(outline.count)}
              hint={t('outcomes', outline)}
            />
            <Stat label={t('fresh')} value={review ? counted(review.fresh) : pending} />
            <Stat
              label={t('held')}
              value={review ? counted(review.held + review.differing) : pending}
              hint={review?.differing ? t('differing', { count: review.differing }) : undefined}
            />
          </div>
        )}
        {children}
        {review?.overfull.map(({ date, left_out }) => (
          <Alert key={date} type="warning">
            {t('overfull', { most: MAX_MARKS, count: left_out, date: formatDate(date) })}
          </Alert>
        ))}
        {outline?.skipped && (
          <Alert>
            {t('skipped', { count: outline.skipped.count, row: String(outline.skipped.first) })}
          </Alert>
        )}
        {outline && <FirstTrades trades={outline.first} />}
        {actions && <div className="tk:-mt-2 tk:flex tk:flex-wrap tk:gap-2">{actions}</div>}
      </CardContent>{' '}
    </Card>
  );
}
