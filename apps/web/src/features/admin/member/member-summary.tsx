import type { Member } from '@app/api/contract';
import { Card, Stat } from '@app/ui';
import type { ReactElement } from 'react';
import { countOf, formatDay } from '../parts/admin-text.ts';

const CHANNEL = {
  off: 'Gate is off',
  unlinked: 'Not linked',
  linked: 'Linked, not joined',
  joined: 'Joined',
};

export function MemberSummary({
  member: { user, joined_at, telegram_id },
}: {
  member: Member;
}): ReactElement {
  return (
    <Card aria-label="Summary" bodyClassName="grid grid-cols-2 gap-4 md:grid-cols-4">
      <Stat size="sm" label="Active plan" value={user.active_plan ?? 'None'} />
      <Stat
        size="sm"
        label={user.plan_notice === 'ended' ? 'Access ended' : 'Access ends'}
        value={user.expires_at ? formatDay(user.expires_at) : 'Never had any'}
        hint={user.validity > 0 && `${countOf(user.validity, 'day')} left`}
      />
      <Stat
        size="sm"
        label="Signal channel"
        value={CHANNEL[user.channel]}
        hint={telegram_id !== null && `Telegram id ${telegram_id}`}
      />
      <Stat size="sm" label="Signed up" value={formatDay(joined_at)} />
    </Card>
  );
}
