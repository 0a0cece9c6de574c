import { EMPTY_DRAFT, formatDate } from '@app/tracker-kit';
import { useMoney } from '@app/tracker-kit/react';
import { Alert, Button } from '@app/ui';
import type { ReactElement } from 'react';
import { t as trackerText } from '../messages.ts';
import { t } from './messages.ts';
import { RetryNotice } from './retry-notice.tsx';
import type { PlanDraft } from './use-plan-draft.ts';

function action(label: string, onClick: () => void): ReactElement {
  return (
    <Button variant="secondary" size="sm" onClick={onClick}>
      {label}
    </Button>
  );
}

/** Says where a new day's values came from, and how sure that is. */
export function PrefillNotice({ form }: { form: PlanDraft }): ReactElement | null {
  const money = useMoney();
  const { day, unchecked, reload } = form.previous;
  if (!day) return unchecked ? <RetryNotice text={t('prefill.failed')} onRetry={reload} /> : null;

  const close = day.current_balance;
  const isPrefilled = form.draft.init_balance === close;
  const toggle = isPrefilled
    ? action(t('prefill.clear'), () => form.setDraft(EMPTY_DRAFT))
    : action(t('prefill.use'), () => form.setDraft(undefined));
  const named = {
    weekday: trackerText('weekday', { day: day.day }),
    date: formatDate(day.date),
    balance: money(close),
  };
  return (
    <Alert
      type={unchecked ? 'warning' : 'info'}
      action={
        <>
          {unchecked && action(t('retry'), reload)}
          {toggle}
        </>
      }
    >
      <p>{t(isPrefilled ? 'prefill.from' : 'prefill.other', named)}</p>
      {unchecked && <p>{t('prefill.unchecked')}</p>}
    </Alert>
  );
}
