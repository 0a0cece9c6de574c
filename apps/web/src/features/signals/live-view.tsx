import { SignalList } from '@app/tracker-kit/react';
import { phaseOf, type Signal } from '@app/tracker-kit/signals';
import { Alert, Card, CardSkeletons, EmptyState } from '@app/ui';
import type { ReactElement } from 'react';
import { useServerNow } from '../../signals/server-clock.ts';
import { useFeed } from '../../signals/use-feed.ts';
import { AlertsCard } from './alerts-card.tsx';
import { t } from './messages.ts';

export function LiveView(): ReactElement {
  const { signals, connection } = useFeed();
  const now = useServerNow();
  const isOffline = connection === 'offline';

  if (!signals && !isOffline) return <CardSkeletons count={3} />;
  if (!signals) {
    return (
      <Card>
        <EmptyState
          tone="error"
          title={t('failed')}
          description={t('reconnecting')}
          className="min-h-72"
        />
      </Card>
    );
  }
  // A withdrawn signal stays where the member was waiting for it, until its time.
  const isAhead = ({ entry_at }: Signal): boolean => Date.parse(entry_at) > now;
  const isLive = (signal: Signal): boolean => phaseOf(signal, now) === 'live';
  const recent = signals.filter((signal) => !isAhead(signal) && !isLive(signal));
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
      <div className="flex flex-col gap-4 md:gap-5">
        {isOffline && <Alert type="warning">{t('offline')}</Alert>}
        <SignalList
          title={t('live')}
          empty={t('noneLive')}
          signals={signals.filter(isLive)}
          now={now}
        />
        <SignalList
          title={t('coming')}
          empty={t('noneComing')}
          signals={signals.filter(isAhead).toReversed()}
          now={now}
          pageSize={20}
        />
        <SignalList
          title={t('recent')}
          description={t('ownTime')}
          empty={t('noneRecent')}
          signals={recent}
          now={now}
          pageSize={8}
        />
      </div>
      <AlertsCard />
    </div>
  );
}
