import { formatDate } from '@app/tracker-kit';
import { Alert, TextLink } from '@app/ui';
import type { ReactNode } from 'react';
import { Link, useMatch } from 'react-router-dom';
import { paths, trackerOn } from '../paths.ts';
import { useDateParam } from '../routing/use-date-param.ts';
import { useToken } from '../session/session-store.ts';
import { useFailedDates } from '../session/unsaved-days.ts';

/** Points to each day that lost a change after the trader had left it. That day says which. */
export function UnsavedNotice(): ReactNode {
  const [date] = useDateParam();
  const onScreen = useMatch(paths.tracker) ? date : null;
  return useFailedDates(useToken())
    .filter((failed) => failed !== onScreen)
    .map((failed) => (
      <Alert key={failed} type="error" className="mb-4">
        A change to {formatDate(failed)} was not saved.{' '}
        <TextLink asChild>
          <Link to={trackerOn(failed)}>Check that day</Link>
        </TextLink>
      </Alert>
    ));
}
