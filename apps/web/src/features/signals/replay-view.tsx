import { addDays, formatDate, settingsIn, type DaySettings } from '@app/tracker-kit';
import { ReplayResult } from '@app/tracker-kit/react';
import { replaySignals } from '@app/tracker-kit/signals';
import { Alert, Button, Card, CardSkeletons, Checkbox, EmptyState, Select } from '@app/ui';
import { useState, type ReactElement } from 'react';
import useSWR from 'swr';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useSavedPlans } from '../../api/resources/saved-plans.ts';
import { fetchFinishedSignals } from '../../api/resources/signal-record.ts';
import { usePreviousDay } from '../../offline/use-day.ts';
import { paths } from '../../paths.ts';
import { useToday } from '../../routing/use-date-param.ts';
import { LinkButton } from '../../site/links.tsx';
import { t } from './messages.ts';
import { SpanPicker, useSpan } from './span-picker.tsx';

function Replay({ plan, gales }: { plan: DaySettings; gales: boolean }): ReactElement {
  const [span] = useSpan();
  const read = useSWR(['finished signals', span], () => fetchFinishedSignals(span), {
    revalidateOnFocus: false,
  });
  if (read.error) {
    return (
      <Card>
        <LoadFailure title={t('periodFailed')} read={read} className="min-h-72" />
      </Card>
    );
  }
  if (!read.data) return <CardSkeletons count={2} />;
  const replay = replaySignals(read.data.signals, plan, { gales });
  if (replay.days.length === 0) {
    return (
      <Card>
        <EmptyState title={t('noSignals')} description={t('noSignalsHint')} className="min-h-72" />
      </Card>
    );
  }
  return (
    <>
      {read.data.has_examples && <Alert>{t('examples')}</Alert>}
      <ReplayResult replay={replay} />
    </>
  );
}

export function ReplayView(): ReactElement {
  const latest = usePreviousDay(addDays(useToday(), 1));
  const saved = useSavedPlans().plans ?? [];
  const [choice, setChoice] = useState('');
  const [gales, setGales] = useState(true);

  const { day } = latest;
  const plans = [
    ...(day
      ? [
          {
            value: 'latest',
            label: t('latestPlan', { date: formatDate(day.date, { year: false }) }),
            settings: settingsIn(day),
          },
        ]
      : []),
    ...saved.map(({ id, name, settings }) => ({ value: `saved ${id}`, label: name, settings })),
  ];
  const plan = plans.find(({ value }) => value === choice) ?? plans[0];

  if (!plan && latest.loading) return <CardSkeletons count={2} />;
  return (
    <>
      <SpanPicker>
        {plan && (
          <div className="flex basis-full flex-wrap items-end gap-x-4 gap-y-2">
            <Select
              label={t('plan')}
              className="grow sm:max-w-sm"
              options={plans}
              value={plan.value}
              onValueChange={setChoice}
            />
            <Checkbox
              label={t('gales')}
              checked={gales}
              onChange={({ target }) => setGales(target.checked)}
            />
          </div>
        )}
      </SpanPicker>
      {plan ? (
        <Replay plan={plan.settings} gales={gales} />
      ) : (
        <Card>
          {latest.unchecked ? (
            <EmptyState
              tone="error"
              title={t('planFailed')}
              className="min-h-72"
              action={
                <Button variant="secondary" onClick={latest.reload}>
                  {t('retry')}
                </Button>
              }
            />
          ) : (
            <EmptyState
              title={t('noPlan')}
              description={t('noPlanHint')}
              className="min-h-72"
              action={<LinkButton to={paths.tracker}>{t('openTracker')}</LinkButton>}
            />
          )}
        </Card>
      )}
    </>
  );
}
