import { Alert, Button } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

/** Stands in for a part of the plan card that this device has never been able to load. */
export function RetryNotice({
  text,
  onRetry,
}: {
  text: string;
  onRetry: () => void;
}): ReactElement {
  const retry = (
    <Button variant="secondary" size="sm" onClick={onRetry}>
      {t('retry')}
    </Button>
  );
  return (
    <Alert role="note" type="warning" action={retry}>
      {text}
    </Alert>
  );
}
