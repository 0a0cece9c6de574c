import { Badge, Button, ConfirmDialog, TextCard, toast } from '@app/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { unlinkChannel } from '../../api/resources/channel.ts';
import { useAction } from '../../api/use-action.ts';
import { JoinChannel } from '../../channel/join-channel.tsx';
import { useUser } from '../../session/use-user.ts';
import { t } from './messages.ts';

function Unlink(): ReactElement {
  const [open, setOpen] = useState(false);
  const [unlink, busy] = useAction(async () => {
    await unlinkChannel();
    toast.success(t('unlinked'));
  });

  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {t('unlinkTelegram')}
      </Button>
      <ConfirmDialog
        open={open}
        onOpenChange={setOpen}
        type="warning"
        title={t('unlinkTitle')}
        description={t('unlinkText')}
        confirmLabel={t('unlink')}
        confirmVariant="danger"
        cancelLabel={t('cancel')}
        busy={busy}
        onConfirm={unlink}
      />
    </>
  );
}

export function ChannelCard(): ReactNode {
  const { channel: state, is_active_plan } = useUser();
  if (state === 'off') return null;
  return (
    <TextCard
      beside
      title={t('channel')}
      actions={
        <Badge tone={state === 'joined' ? 'accent' : 'neutral'}>
          {t('channelState', { state })}
        </Badge>
      }
      text={is_active_plan ? t('channelText', { state }) : t('channelNeedsPlan')}
    >
      {state !== 'unlinked' && <Unlink />}
      <JoinChannel />
    </TextCard>
  );
}
