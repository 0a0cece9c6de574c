import { Card, CardContent, CardFooter } from '@app/ui';
import type { ReactElement } from 'react';
import type { Conduct, TradeFilter } from '../../../review/groups.ts';
import type { Review } from '../../../review/review.ts';
import { LAPSES } from '../../../review/reviewed-trades.ts';
import { tradesIn, type Group } from '../../../review/tally.ts';
import { useMoney } from '../../currency.tsx';
import { Result, toneOf } from '../../figures.tsx';
import { t } from './messages.ts';
import { RowLink, type Linked } from './row-link.tsx';

export interface DisciplineCardProps extends Linked<TradeFilter> {
  conduct: Review['conduct'];
  className?: string;
}

/** What the trades that left the plan made or cost. With no trades it draws nothing. */
export function DisciplineCard({
  conduct,
  hrefOf,
  linkComponent,
  className,
}: DisciplineCardProps): ReactElement | null {
  const money = useMoney();
  if (conduct.length === 0) return null;
  const find = (wanted: Conduct): Group | undefined => conduct.find(({ key }) => key === wanted);
  const lapsed = find('off_plan');
  const lesson = lapsed
    ? t('discipline.lapsed', {
        count: tradesIn(lapsed),
        tone: toneOf(lapsed.result),
        amount: money(lapsed.result.replace('-', '')),
      })
    : t(find('on_plan') ? 'discipline.kept' : 'discipline.noPlan');
  const rows: Conduct[] = ['on_plan', ...LAPSES];
  if (find('no_plan')) rows.push('no_plan');

  return (
    <Card flush title={t('discipline')} description={lesson} className={className}>
      <CardContent>
        <ul className="tk:list-none">
          {rows.map((key) => {
            const group = find(key);
            return (
              <RowLink
                key={key}
                href={group ? hrefOf({ conduct: key }) : null}
                linkComponent={linkComponent}
                className="tk:flex tk:flex-wrap tk:items-center tk:justify-between tk:gap-x-3"
              >
                <span className="tk:flex tk:flex-col">
                  <span className="tk:font-medium">{t('conduct', { conduct: key })}</span>{' '}
                  {group && (
                    <span className="tk:text-xs tk:text-muted">
                      {t('trades', { trades: tradesIn(group), ties: group.ties })}
                    </span>
                  )}
                </span>{' '}
                {group ? (
                  <Result amount={group.result} />
                ) : (
                  <span className="tk:text-muted">{t('discipline.none')}</span>
                )}
              </RowLink>
            );
          })}
        </ul>
      </CardContent>
      {lapsed && (
        <CardFooter>
          <p className="tk:text-xs tk:text-muted">{t('discipline.overlap')}</p>
        </CardFooter>
      )}
    </Card>
  );
}
