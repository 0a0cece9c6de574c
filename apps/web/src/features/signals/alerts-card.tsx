import { Card, CardContent, Checkbox } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { ApiError } from '../../api/api-error.ts';
import { usePushKey } from '../../api/resources/signals.ts';
import { useStored } from '../../session/stored.ts';
import { useUser } from '../../session/use-user.ts';
import { canPush, startPush, stopPush } from '../../signals/push.ts';
import { useSound } from '../../signals/sound.ts';
import { t } from './messages.ts';

function reasonOf(error: unknown): string {
  if (error instanceof ApiError) return error.message;
  return t(Notification.permission === 'denied' ? 'pushBlocked' : 'pushFailed');
}

function PushSwitch(): ReactElement {
  const { id } = useUser();
  const isOn = useStored('push') === id;
  const [wanted, setWanted] = useState<boolean | null>(null);
  const [failure, setFailure] = useState<string>();
  // Both are at hand before the tap, since iOS allows no wait between that and the subscription.
  const key = usePushKey(canPush());
  const [manager, setManager] = useState<PushManager>();
  useEffect(() => {
    if (canPush())
      void navigator.serviceWorker.ready.then(({ pushManager }) => setManager(pushManager));
  }, []);
  const publicKey = key.data?.data.public_key;

  async function change(on: boolean): Promise<void> {
    if (!manager || !publicKey || wanted !== null) return;
    setWanted(on);
    setFailure(undefined);
    await (on ? startPush(manager, publicKey, id) : stopPush()).catch((error: unknown) =>
      setFailure(reasonOf(error)),
    );
    setWanted(null);
  }

  return (
    <Checkbox
      label={t('push')}
      hint={`${t(canPush() ? 'pushHint' : 'pushMissing')} ${t('pushIphone')}`}
      error={failure ?? key.error?.message}
      checked={wanted ?? isOn}
      disabled={!manager || !publicKey}
      onChange={({ target }) => void change(target.checked)}
    />
  );
}

export function AlertsCard(): ReactElement {
  const [sound, setSound] = useSound();
  return (
    <Card title={t('alerts')}>
      <CardContent className="flex flex-col gap-3">
        <Checkbox
          label={t('sound')}
          hint={t('soundHint')}
          checked={sound}
          onChange={({ target }) => setSound(target.checked)}
        />
        <PushSwitch />
      </CardContent>{' '}
    </Card>
  );
}
