import type { ChannelLinkReply, User, UserReply } from '@app/api/contract';
import { Alert, Button, Dialog, DialogClose, DialogFooter, toast, type ButtonProps } from '@app/ui';
import { ExternalLink, Send } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../api/api-error.ts';
import { ME, request } from '../api/client.ts';
import { useApi } from '../api/use-api.ts';

const POLL_MS = 3000;

function Steps({ url, channel }: { url: string; channel: User['channel'] }): ReactElement {
  if (channel === 'joined')
    return (
      <>
        <Alert type="success">You are in. Signals arrive in Telegram.</Alert>
        <DialogFooter>
          <DialogClose>Done</DialogClose>
        </DialogFooter>
      </>
    );
  return (
    <>
      <ol className="flex list-decimal flex-col gap-2 pl-5">
        <li>Open our bot in Telegram and press Start.</li>
        <li>Follow the link that it sends you, and ask to join.</li>
        <li>The bot lets you in for as long as your plan runs.</li>
      </ol>
      {channel === 'linked' && (
        <Alert className="mt-4">Your Telegram account is linked, but not in the channel yet.</Alert>
      )}
      <DialogFooter>
        <DialogClose>Close</DialogClose>
        {/* A link to press: phones block a window that opens only after the server has answered. */}
        <Button asChild>
          <a href={url} target="_blank" rel="noreferrer">
            Open Telegram
            <ExternalLink />
          </a>
        </Button>
      </DialogFooter>
    </>
  );
}

/** The way into the signal channel. It shows only to an active member who is not inside yet. */
export function JoinChannel(props: Pick<ButtonProps, 'variant'>): ReactElement {
  const [url, setUrl] = useState<string | null>(null);
  const [asking, setAsking] = useState(false);
  const user = useApi<UserReply>(ME, {
    revalidateIfStale: false,
    refreshInterval: url ? POLL_MS : 0,
  }).data?.data;
  const outside = user?.channel === 'unlinked' || user?.channel === 'linked';

  async function askForLink(): Promise<void> {
    setAsking(true);
    try {
      setUrl((await request<ChannelLinkReply>('/channel/link', { method: 'POST' })).data.url);
    } catch (error) {
      toast.error(messageOf(error));
    }
    setAsking(false);
  }

  return (
    <>
      {outside && user.is_active_plan && (
        <Button {...props} loading={asking} onClick={askForLink}>
          <Send />
          Join the signal channel
        </Button>
      )}
      {url && user && (
        <Dialog
          open
          onOpenChange={() => setUrl(null)}
          title="Join the signal channel"
          description={outside && 'This link is yours alone. It works once, for 15 minutes.'}
        >
          <Steps url={url} channel={user.channel} />
        </Dialog>
      )}
    </>
  );
}
