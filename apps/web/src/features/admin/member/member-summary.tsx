import type { Member } from '@app/api/contract';
import { Card, StatGrid } from '@app/ui';
import type { ReactElement } from 'react';
import { formatDay } from '../parts/formats.ts';
import { t } from './messages.ts';

export function MemberSummary({ user, joined_at, telegram_id }: Member): ReactElement {
  const stats = [
    { label: t('activePlan'), value: user.active_plan ?? t('activePlan.none') },
    {
      label: t(user.plan_notice === 'ended' ? 'access.ended' : 'access.ends'),
      value: user.expires_at ? formatDay(user.expires_at) : t('access.never'),
      hint: user.validity > 0 && t('access.left', { days: user.validity }),
    },
    {
      label: t('channel'),
      value: t(`channel.${user.channel}`),
      hint: telegram_id !== null && t('telegramId', { id: String(telegram_id) }),
    },
    { label: t('signedUp'), value: formatDay(joined_at) },
  ];
  return (
    <Card aria-label={t('summary')}>
      <StatGrid stats={stats} />
    </Card>
  );
}
