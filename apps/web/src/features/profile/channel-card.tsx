import type { User, UserReply } from '@app/api/contract';
import { Badge, Button, Card, ConfirmDialog, toast } from '@app/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { request } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { JoinChannel } from '../../channel/join-channel.tsx';
import { currentToken } from '../../session/session-store.ts';
import { setUser, useUser } from '../../session/use-user.ts';

const STATES = { unlinked: 'Not linked', linked: 'Linked, not joined', joined: 'Joined' };

function explain({ channel, is_active_plan }: User): string {
  if (!is_active_plan) return 'The channel is for members with an active plan.';
  if (channel === 'joined') return 'You are in the channel for as long as your plan runs.';
  return channel === 'linked'
    ? 'Your Telegram account is linked. One more step takes you into the channel.'
    : 'Signals are sent in a private Telegram channel. Our bot lets you in.';
}

function Unlink(): ReactElement {
  const [open, setOpen] = useState(false);
  const [unlink, busy] = useAction(async () => {
    const token = currentToken();
    const reply = await request<UserReply>('/channel/link', { method: 'DELETE', token });
    toast.success('Your Telegram account is unlinked.');
    await setUser(token, reply.data);
  });

  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        Unlink Telegram
      </Button>
      <ConfirmDialog
        open={open}
        onOpenChange={setOpen}
        type="warning"
        title="Unlink your Telegram account?"
        description="It is removed from the signal channel. With an active plan you can join again, from this Telegram account or another."
        confirmLabel="Unlink"
        confirmVariant="danger"
        cancelLabel="Cancel"
        busy={busy}
        onConfirm={unlink}
      />
    </>
  );
}

export function ChannelCard(): ReactNode {
  const user = useUser();
  if (user.channel === 'off') return null;
  return (
    <Card
      title="Signal Channel"
      actions={
        <Badge tone={user.channel === 'joined' ? 'accent' : 'neutral'}>
          {STATES[user.channel]}
        </Badge>
      }
      bodyClassName="flex flex-col gap-3 sm:flex-row sm:flex-wrap sm:items-center"
    >
      <p className="text-sm text-muted sm:flex-1 sm:basis-56">{explain(user)}</p>
      {user.channel !== 'unlinked' && <Unlink />}
      <JoinChannel />
    </Card>
  );
}
