import { Button, EmptyState } from '@app/ui';
import type { ReactElement } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { ApiError } from '../api/api-error.ts';
import { isLoadFailure } from './load-failures.ts';
import { t } from './messages.ts';

/** Stands in for a page whose code could not be fetched. Any other error goes on to the crash screen. */
export function MissingCode({ error }: FallbackProps): ReactElement {
  if (!isLoadFailure(error)) throw error;
  return (
    <EmptyState
      tone="error"
      className="min-h-[60dvh]"
      headingLevel={1}
      title={t('pageNotLoaded')}
      description={new ApiError(0).message}
      action={<Button onClick={() => location.reload()}>{t('reload')}</Button>}
    />
  );
}
