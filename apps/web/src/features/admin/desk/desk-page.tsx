import type { Desk } from '@app/api/contract';
import { PasteForm, PublishForm } from '@app/tracker-kit/react';
import { attemptsEnd } from '@app/tracker-kit/signals';
import { Alert, Button, Card, CardContent, PageFrame, SegmentedControl } from '@app/ui';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { saveDeskSettings, useDesk } from '../../../api/resources/admin-desk.ts';
import { useServerNow } from '../../../signals/server-clock.ts';
import { Loaded } from '../parts/loaded.tsx';
import { DeskActions } from './desk-actions.ts';
import { AWAITING_ID, DeskLists, doubtsOf } from './desk-lists.tsx';
import { RecordSwitch, SettingsButton } from './desk-settings.tsx';
import { t } from './messages.ts';

const WAYS = ['quick', 'paste'] as const;

function Workbench({
  desk,
  actions,
  isStale,
}: {
  desk: Desk;
  actions: DeskActions;
  isStale: boolean;
}): ReactElement {
  const { signals, settings } = desk;
  const now = useServerNow();
  const [way, setWay] = useState<(typeof WAYS)[number]>('quick');
  const defaults = useMemo(
    () => ({
      ...settings,
      zone: settings.zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    }),
    [settings],
  );
  // Telegram posts give their times in the saved zone, so a new desk takes this device's.
  const unsavedZone = settings.zone === null && defaults.zone;
  useEffect(() => {
    if (unsavedZone) saveDeskSettings({ zone: unsavedZone }).catch(() => undefined);
  }, [unsavedZone]);

  const due = signals.filter(
    (one) => !one.attempts && !one.withdrawal && attemptsEnd(one, 1) <= now,
  ).length;
  const doubts = signals.reduce((sum, signal) => sum + doubtsOf(signal, now), 0);
  const shared = { defaults, now, published: signals };
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:gap-5 xl:grid-cols-[26rem_minmax(0,1fr)]">
      <Card aria-label={t('compose')}>
        <CardContent className="flex flex-col gap-3">
          <div className="flex items-start gap-1">
            <SegmentedControl
              hideLabel
              label={t('way')}
              className="min-w-0 flex-1"
              options={WAYS.map((value) => ({ value, label: t(`way.${value}`) }))}
              value={way}
              onValueChange={setWay}
            />
            <SettingsButton defaults={defaults} actions={actions} />
          </div>
          {/* Both stay, so that a quick signal costs no list that is half mended. */}
          <div hidden={way !== 'quick'}>
            <PublishForm
              {...shared}
              recent={desk.recent_assets}
              onPublish={(signal) => actions.publish(signal)}
            />
          </div>
          <div hidden={way !== 'paste'}>
            <PasteForm {...shared} onSchedule={(list) => actions.schedule(list)} />
          </div>
        </CardContent>{' '}
      </Card>
      <div className="flex flex-col gap-4 md:gap-5">
        {isStale && <Alert type="warning">{t('stale')}</Alert>}
        {doubts > 0 && <Alert type="warning">{t('doubts', { count: doubts })}</Alert>}
        <DeskLists signals={signals} now={now} actions={actions} />
        <RecordSwitch isOn={desk.is_page_on} actions={actions} />
        {!desk.has_channel && <Alert>{t('noChannel')}</Alert>}
      </div>
      {/* On a phone the list is below the fold. This stands beside the title, where it moves nothing. */}
      {due > 0 && (
        <Button
          size="sm"
          variant="secondary"
          className="absolute end-0 -top-1.5 xl:hidden"
          onClick={() => document.getElementById(AWAITING_ID)?.scrollIntoView()}
        >
          {t('toAwaiting', { count: due })}
        </Button>
      )}
    </div>
  );
}

export default function DeskPage(): ReactElement {
  const read = useDesk();
  const actions = new DeskActions(() => read.mutate());
  return (
    <div className="relative">
      <PageFrame title={t('title')}>
        <Loaded read={read} failure={t('failed')} cards={2}>
          {(desk) => <Workbench desk={desk} actions={actions} isStale={Boolean(read.error)} />}
        </Loaded>
      </PageFrame>
    </div>
  );
}
