import { Alert, Button } from '@app/ui';
import type { ReactNode } from 'react';
import { t } from './messages.ts';
import type { DayReading } from './use-day.ts';

interface UncheckedNoticeProps {
  state: DayReading;
  className?: string;
}

/** Says what the screen does not know of a day that the server could not be asked about. */
export function UncheckedNotice({ state, className }: UncheckedNoticeProps): ReactNode {
  if (!state.unchecked || state.loading) return null;
  if (state.day) return <Alert className={className}>{t('uncheckedDay')}</Alert>;
  return (
    <Alert
      type="warning"
      className={className}
      action={
        <Button variant="secondary" size="sm" onClick={state.reload}>
          {t('tryAgain')}
        </Button>
      }
    >
      {t('unknownDay')}
    </Alert>
  );
}
