import { EMPTY_DRAFT, formatAmount, formatDate, type Draft } from '@app/tracker-kit';
import { Alert, Button } from '@app/ui';
import type { ReactElement } from 'react';
import type { Prefill } from './use-prefill.ts';

interface PrefillNoticeProps {
  prefill: Prefill;
  /** What is in the form now. */
  draft: Draft;
  /** Undefined goes back to the prefilled values. */
  onReplace: (draft: Draft | undefined) => void;
}

function action(label: string, onClick: () => void): ReactElement {
  return (
    <Button variant="secondary" size="sm" onClick={onClick}>
      {label}
    </Button>
  );
}

export function PrefillNotice({
  prefill,
  draft,
  onReplace,
}: PrefillNoticeProps): ReactElement | null {
  if (prefill.state === 'failed') {
    return (
      <Alert type="warning" action={action('Retry', prefill.retry)}>
        Your last day could not be loaded, so nothing is prefilled.
      </Alert>
    );
  }
  if (prefill.state !== 'ready') return null;

  const name = `${prefill.day.day}, ${formatDate(prefill.day.date)}`;
  const balance = formatAmount(prefill.day.current_balance);
  return draft.init_balance === prefill.draft.init_balance ? (
    <Alert action={action('Clear', () => onReplace(EMPTY_DRAFT))}>
      Prefilled from {name}, which closed at {balance}.
    </Alert>
  ) : (
    <Alert action={action('Prefill', () => onReplace(undefined))}>
      Your last day was {name}, which closed at {balance}.
    </Alert>
  );
}
