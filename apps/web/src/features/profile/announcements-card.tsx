import { Card, Checkbox, toast } from '@app/ui';
import type { ReactNode } from 'react';
import { chooseMail, useAnnouncements } from '../../api/resources/announcements.ts';
import { useAction } from '../../api/use-action.ts';
import { t } from './messages.ts';

export function AnnouncementsCard(): ReactNode {
  const read = useAnnouncements();
  const byMail = read.data?.data.by_mail;
  const [toggle, busy] = useAction(async () => {
    toast.success(await chooseMail(!byMail));
    await read.mutate();
  });
  return (
    <Card title={t('announcements')}>
      <Checkbox
        label={t('announcementsByMail')}
        hint={t(read.error && !read.data ? 'announcementsUnknown' : 'announcementsHint')}
        checked={byMail ?? false}
        disabled={byMail === undefined}
        onChange={() => busy || void toggle()}
      />
    </Card>
  );
}
