import { formatInstant } from '@app/messages/formats';
import { Badge, Button, Card, Item, ItemList, Skeleton, toast, type ButtonProps } from '@app/ui';
import type { ReactElement } from 'react';
import { LoadFailure } from '../../../api/load-failure.tsx';
import {
  signOutDevice,
  signOutOtherDevices,
  useDevices,
  type Device,
} from '../../../api/resources/security.ts';
import { useAction } from '../../../api/use-action.ts';
import { t } from './messages.ts';
import { RowActions } from './row-actions.tsx';

function nameOf({ browser, system }: Device): string {
  if (browser && system) return t('device', { browser, system });
  return browser ?? system ?? t('unknownDevice');
}

function datesOf({ signed_in_at, last_used_at, is_current }: Device): string {
  const used = formatInstant(last_used_at, 'day');
  const since = formatInstant(signed_in_at, 'moment');
  return is_current ? t('signedIn', { since }) : t('signedInAndUsed', { since, used });
}

function SignOut({ call, ...button }: ButtonProps & { call: () => Promise<string> }): ReactElement {
  const { mutate } = useDevices();
  const [run, busy] = useAction(async () => {
    toast.success(await call());
    await mutate();
  });
  // A second tap would land on the row that moves up.
  return (
    <Button size="sm" loading={busy} onClick={({ detail }) => detail < 2 && run()} {...button} />
  );
}

export function DevicesCard(): ReactElement {
  const read = useDevices();
  const devices = read.data?.data;
  const allOthers = (
    <SignOut variant="ghost" call={signOutOtherDevices}>
      {t('signOutOthers')}
    </SignOut>
  );

  return (
    <Card flush title={t('devices')} description={t('devicesLead')}>
      {devices && (
        <ItemList footer={devices.length > 2 && allOthers}>
          {devices.map((device) => (
            <Item
              key={device.id}
              title={nameOf(device)}
              note={datesOf(device)}
              badge={device.is_current && <Badge>{t('thisDevice')}</Badge>}
              actions={
                !device.is_current && (
                  <RowActions>
                    <SignOut
                      variant="secondary"
                      aria-label={t('signOutNamed', { device: nameOf(device) })}
                      call={() => signOutDevice(device.id)}
                    >
                      {t('signOut')}
                    </SignOut>
                  </RowActions>
                )
              }
            />
          ))}
        </ItemList>
      )}
      {!devices && read.error && <LoadFailure title={t('devicesNotLoaded')} read={read} />}
      {!devices && !read.error && <Skeleton className="m-4 h-7" />}
    </Card>
  );
}
