import type { AdminAnnouncements } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import {
  Badge,
  Button,
  Card,
  ConfirmDialog,
  EmptyState,
  Item,
  ItemList,
  PageFrame,
  toast,
} from '@app/ui';
import { Megaphone } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useAnnouncing, type Announcing } from '../../../api/resources/admin-announcements.ts';
import { useAction } from '../../../api/use-action.ts';
import { Loaded } from '../parts/loaded.tsx';
import { AnnouncementForm } from './announcement-form.tsx';
import { t } from './messages.ts';

type Sent = AdminAnnouncements['announcements'][number];

function mailOf({ mail }: Sent): string {
  if (!mail) return t('noMail');
  return mail.is_queueing ? t('queueing') : t('mailed', mail);
}

function Row({ sent, withdraw }: Pick<Announcing, 'withdraw'> & { sent: Sent }): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  const [confirm, busy] = useAction(async () => {
    toast.success((await withdraw(sent.id)).message);
    setIsAsking(false);
  });
  const isShown = sent.status === 'shown';
  const date = formatInstant(sent.created_at, 'moment');
  return (
    <Item
      title={sent.title}
      badge={<Badge tone={isShown ? 'accent' : 'neutral'}>{t(sent.status)}</Badge>}
      description={sent.message}
      note={t('note', { date, audience: t(sent.audience), mail: mailOf(sent) })}
    >
      {isShown && (
        <Button
          size="sm"
          variant="secondary"
          className="mt-2 self-start"
          aria-label={t('withdrawOne', sent)}
          onClick={() => setIsAsking(true)}
        >
          {t('withdraw')}
        </Button>
      )}
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setIsAsking}
        type="warning"
        title={t('withdraw.title')}
        description={t('withdraw.description')}
        confirmLabel={t('withdraw')}
        cancelLabel={t('keep')}
        busy={busy}
        onConfirm={confirm}
      />
    </Item>
  );
}

export default function AnnouncementsPage(): ReactElement {
  const { read, announce, withdraw } = useAnnouncing();
  return (
    <PageFrame title={t('title')} description={t('description')}>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <Loaded read={read} failure={t('failure')}>
          {({ audiences, announcements }) => (
            <>
              <AnnouncementForm announce={announce} audiences={audiences} />
              <Card flush title={t('earlier')}>
                {announcements.length === 0 ? (
                  <EmptyState icon={<Megaphone />} title={t('none')} description={t('none.hint')} />
                ) : (
                  <ItemList>
                    {announcements.map((sent) => (
                      <Row key={sent.id} sent={sent} withdraw={withdraw} />
                    ))}
                  </ItemList>
                )}
              </Card>
            </>
          )}
        </Loaded>
      </div>
    </PageFrame>
  );
}
