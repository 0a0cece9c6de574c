import {
  Alert,
  Button,
  Dialog,
  DialogClose,
  DialogFooter,
  TextList,
  type ButtonProps,
} from '@app/ui';
import { ExternalLink, Send } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { createChannelLink } from '../api/resources/channel.ts';
import { useMe } from '../api/resources/me.ts';
import { useAction } from '../api/use-action.ts';
import { OutsideButton } from '../site/links.tsx';
import { t } from './messages.ts';

const POLL_MS = 3000;
/** A link lasts 15 minutes. */
const RENEW_MS = 10 * 60_000;

/** The way into the signal channel. It shows only to an active member who is not inside yet. */
export function JoinChannel(props: Pick<ButtonProps, 'variant' | 'size' | 'className'>): ReactNode {
  const [url, setUrl] = useState<string | null>(null);
  const [askForLink, asking] = useAction(async () => setUrl(await createChannelLink()));
  const user = useMe({ revalidateIfStale: false, refreshInterval: url ? POLL_MS : 0 }).data?.data;
  const outside = user?.channel === 'unlinked' || user?.channel === 'linked';
  const joined = user?.channel === 'joined';

  useEffect(() => {
    if (!url || joined) return undefined;
    const madeAt = Date.now();
    // By the clock, since a phone stops timers while Telegram is in front.
    const timer = setInterval(() => {
      if (document.hidden || Date.now() - madeAt < RENEW_MS) return;
      clearInterval(timer);
      createChannelLink().then(
        (fresh) => setUrl((shown) => shown && fresh),
        () => setUrl(null),
      );
    }, 1000);
    return () => clearInterval(timer);
  }, [url, joined]);

  return (
    <>
      {outside && user.is_active_plan && (
        <Button {...props} loading={asking} onClick={askForLink}>
          <Send />
          {t('join')}
        </Button>
      )}
      {url && user && (
        <Dialog
          open
          onOpenChange={() => setUrl(null)}
          title={t('join')}
          description={outside && t('linkIsPersonal')}
        >
          {joined ? (
            <Alert type="success">{t('joined')}</Alert>
          ) : (
            <TextList numbered items={[t('startBot'), t('askToJoin'), t('beLetIn')]} />
          )}
          {user.channel === 'linked' && <Alert className="mt-4">{t('linked')}</Alert>}
          <DialogFooter>
            <DialogClose>{t(joined ? 'done' : 'close')}</DialogClose>
            {/* A link to press: phones block a window that opens only after the server has answered. */}
            {!joined && (
              <OutsideButton to={url}>
                {t('openTelegram')}
                <ExternalLink />
              </OutsideButton>
            )}
          </DialogFooter>
        </Dialog>
      )}
    </>
  );
}
