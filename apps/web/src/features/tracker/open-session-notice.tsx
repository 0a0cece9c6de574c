import { addDays, formatDate } from '@app/tracker-kit';
import { Alert, Button } from '@app/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePreviousDay } from '../../offline/use-day.ts';
import { paths } from '../../paths.ts';
import { t } from './messages.ts';

interface OpenSessionNoticeProps {
  today: string;
  className?: string;
}

/** Midnight changes the date, and not the session that is being played. */
export function OpenSessionNotice({ today, className }: OpenSessionNoticeProps): ReactNode {
  const { day } = usePreviousDay(today);
  const isOpen = day?.date === addDays(today, -1) && day.sessions.at(-1)?.status === 'open';
  if (!isOpen) return null;
  return (
    <Alert
      type="warning"
      className={className}
      action={
        <Button asChild size="sm">
          <Link to={`${paths.tracker}?date=${day.date}`}>{t('continueIt')}</Link>
        </Button>
      }
    >
      {t('stillOpen', { date: formatDate(day.date, { year: false }) })}
    </Alert>
  );
}
